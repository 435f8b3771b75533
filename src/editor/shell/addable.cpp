#include "editor/shell/addable.hpp"

#include <keel/assets/primitives.hpp>
#include <keel/gameplay/camera.hpp>
#include <keel/scene/emitter.hpp>
#include <keel/scene/sprite.hpp>
#include <keel/scene/water.hpp>

#include "editor/assets/new_nodes.hpp"

namespace keel {
namespace {

Node add_plain_shape(Scene& scene, const Mesh& mesh) {
    return scene.add(mesh, {.color = rgb(0xc8ccd2)});
}

constexpr auto addable_kinds = std::to_array<Addable>({
    {"Water", [](Scene& scene) { return scene.add(Water{.size = vec2(40)}); }, 0.5f},
    {"Empty", [](Scene& scene) { return scene.add(); }, 0, true},
    {"Box", [](Scene& scene) { return add_plain_shape(scene, box()); }, 0.5f},
    {"Sphere", [](Scene& scene) { return add_plain_shape(scene, sphere()); }, 0.5f},
    {"Cylinder", [](Scene& scene) { return add_plain_shape(scene, cylinder()); }, 0.5f},
    {"Cone", [](Scene& scene) { return add_plain_shape(scene, cone()); }, 0.5f},
    {"Plane", [](Scene& scene) { return add_plain_shape(scene, plane(vec2(10))); }},
    {"Point light", [](Scene& scene) { return scene.add(PointLight()); }, 2, true},
    {"Spot light", [](Scene& scene) { return scene.add(SpotLight()).rotate({1, 0, 0}, degrees(-90)); }, 5},
    {"Directional light", [](Scene& scene) { return scene.add(DirectionalLight()); }, 4},
    {"Camera", [](Scene& scene) -> Node { return Camera(scene.add()); }, 2, true},
    {"Decal", [](Scene& scene) { return scene.add(Decal{.half_size = 2}); }},
    {"Sprite", [](Scene& scene) { return scene.add(Sprite()); }, 0.5f},
    {"Smoke", [](Scene& scene) { return scene.add(Emitter::smoke()); }},
    {"Sparks", [](Scene& scene) { return scene.add(Emitter::sparks()); }},
});

} // namespace

std::span<const Addable> addables() {
    return addable_kinds;
}

Node add_at(Document& document, const Addable& kind, vec3 point) {
    return add_named_node(document, std::string(kind.name),
                          [&] { return kind.make(document.scene).move(point + vec3(0, kind.height, 0)); });
}

} // namespace keel
