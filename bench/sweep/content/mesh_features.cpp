#include "content/areas.hpp"
#include "content/samples.hpp"

#include <keel/assets/primitives.hpp>
#include <keel/visibility/draw_list.hpp>

namespace sweep::content {
namespace {

Job make_primitives(const Workload& work) {
    return {[work] {
        Random random(work.seed);
        size_t triangles = 0;
        for (size_t made = 0; made < work.size; ++made) {
            const float size = random.range(1, 2);
            for (const Mesh& mesh :
                 {box(vec3(size)), sphere(size), cylinder(size), cone(size), plane(vec2(size)), quad(vec2(size))}) {
                triangles += mesh.triangle_count();
            }
        }
        require(triangles > work.size, "the primitives have triangles");
    }};
}

Job mesh_from_data(const Workload& work) {
    return {[data = rock_data(work.size, work.seed)] { require(Mesh(data).triangle_count() > 0, "a mesh is made"); }};
}

/// Culls a scene of new copies of the model, which have derived nothing yet, from so many metres away.
Job first_sight(const Model& model, float distance, const CullOptions& options) {
    const auto scene = std::make_shared<std::optional<Scene>>();
    const auto fill = [scene, model] {
        Scene& fresh = scene->emplace();
        for (const ModelNode& part : model.nodes) {
            const Node node = fresh.add(Mesh(*part.mesh.data()));
            if (model.nodes.size() > 1) node.move(part.transform.position);
        }
        // Something to hide.
        Random random;
        const Mesh pebble = box(vec3(0.1f));
        for (int made = 0; made < 1000; ++made) fresh.add(pebble).move(random.point_in(Sphere{{0, 0, -20}, 4}));
    };
    const auto cull = [scene, distance, options] {
        DrawList list;
        build_draw_list(**scene, View::looking_at({0, distance / 4, distance}, vec3(0), frame_size), list, options);
        require(list.stats.drawn > 0, "the model is seen");
    };
    return {cull, fill};
}

} // namespace

void add_meshes(Features& features) {
    const auto add = [&](const char* what, size_t usual, const char* unit, Job (*make)(const Workload&)) {
        features.push_back({std::string("library/assets/") + what, usual, unit, Patience::Wait, make});
    };
    add("primitives", 200, "of each", make_primitives);
    add("mesh_from_data", 100'000, "triangles", mesh_from_data);
    add("detail_levels", 100'000, "triangles",
        [](const Workload& work) { return first_sight(rock_pile(1, work.size, work.seed), 50, {.occlusion = false}); });
    add("detail_levels_of_many", 50, "meshes of 2,000 triangles", [](const Workload& work) {
        return first_sight(rock_pile(work.size, 2000, work.seed), 100, {.occlusion = false});
    });
    add("occluder", 100'000, "triangles",
        [](const Workload& work) { return first_sight(rock_pile(1, work.size, work.seed), 3, {.detail_error = 0}); });
}

} // namespace sweep::content
