#include "tool/made_files.hpp"

#include "content/samples.hpp"

#include <keel/gameplay/steering.hpp>
#include <keel/level/level_file.hpp>
#include <keel/math/random.hpp>
#include <keel/scene/light.hpp>
#include <keel/terrain/generate_terrain.hpp>
#include <keel/terrain/save_heightmap.hpp>

#include "assets/gltf_file.hpp"

namespace sweep::tool {
namespace {

using namespace keel;

constexpr float post_height = 4;

MeshData post_surface(size_t triangles, unsigned seed) {
    const auto side = static_cast<uint32_t>(std::sqrt(static_cast<double>(triangles) / 2));
    Random random(seed);
    MeshData post;
    for (uint32_t ring = 0; ring <= side; ++ring) {
        const float radius = random.range(0.9f, 1);
        for (uint32_t spoke = 0; spoke < side; ++spoke) {
            const vec2 shares = vec2(spoke, ring) / static_cast<float>(side);
            post.normals.emplace_back(sin(360_deg * shares.x), 0, cos(360_deg * shares.x));
            post.positions.push_back(post.normals.back() * radius + vec3(0, post_height * shares.y, 0));
            const uint32_t corner = ring * side + spoke;
            const uint32_t next = ring * side + (spoke + 1) % side;
            if (ring == side) continue;
            post.indices.insert(post.indices.end(), {corner, next, next + side, corner, next + side, corner + side});
        }
    }
    return post;
}

template <class Vector>
void add_floats(test::GltfFile& file, std::string_view type, const std::vector<Vector>& values) {
    file.add_accessor(fmt::format("'bufferView': {}, 'componentType': 5126, 'type': '{}', 'count': {}",
                                  file.add_view(values), type, values.size()));
}

/// A chain of joints up the post, in accessors 4 to 7.
void add_post_skeleton(test::GltfFile& file, const MeshData& post, size_t joints) {
    std::vector<uint16_t> named;
    for (const vec3 position : post.positions) {
        const auto lower = static_cast<uint16_t>(position.y / post_height * static_cast<float>(joints - 2));
        named.insert(named.end(), {lower, static_cast<uint16_t>(lower + 1), 0, 0});
    }
    file.add_array("VEC4", post.positions.size(), named);
    add_floats(file, "VEC4", std::vector(post.positions.size(), vec4(0.5f, 0.5f, 0, 0)));
    file.add_array<float>("SCALAR", 2, {0, 1});
    add_floats(file, "VEC4", std::vector{vec4(0, 0, 0, 1), glm::normalize(vec4(0, 0, 0.02f, 1))});

    std::string nodes = "{'mesh': 0, 'skin': 0}";
    std::string chain;
    std::string channels;
    for (size_t node = 1; node <= joints; ++node) {
        const char* const comma = node > 1 ? ", " : "";
        nodes += node < joints ? fmt::format(", {{'children': [{}]}}", node + 1) : ", {}";
        chain += fmt::format("{}{}", comma, node);
        channels += fmt::format("{}{{'sampler': 0, 'target': {{'node': {}, 'path': 'rotation'}}}}", comma, node);
    }
    file.set("scenes", "[{'nodes': [0, 1]}]").set("nodes", "[" + nodes + "]");
    file.set("skins", "[{'joints': [" + chain + "]}]");
    file.set("animations", "[{'samplers': [{'input': 6, 'output': 7}], 'channels': [" + channels + "]}]");
}

} // namespace

void write_post(const std::filesystem::path& file, size_t triangles, unsigned seed, size_t joints) {
    const MeshData post = post_surface(triangles, seed);
    test::GltfFile gltf;
    add_floats(gltf, "VEC3", post.positions);
    add_floats(gltf, "VEC3", post.normals);
    gltf.add_array("SCALAR", post.indices.size(), post.indices);
    if (joints > 0) add_post_skeleton(gltf, post, joints);
    gltf.primitive(fmt::format("'indices': 3, 'attributes': {{'POSITION': 1, 'NORMAL': 2{}}}",
                               joints > 0 ? ", 'JOINTS_0': 4, 'WEIGHTS_0': 5" : ""));
    write_file(file, gltf.glb());
}

std::filesystem::path write_hills(const Workload& workload) {
    std::filesystem::path file = workload.folder / "hills.png";
    save_heightmap(content::hills(workload.size, workload.seed), file);
    return file;
}

void fill_forest(Scene& scene, const Workload& workload, size_t things_per_monster) {
    constexpr int cells = 256;
    constexpr float metres_apart = 8;
    write_post(workload.folder / "tree.glb", 200, workload.seed);
    write_post(workload.folder / "monster.glb", 5000, workload.seed, 20);
    const Model tree = load_model(workload.folder / "tree.glb");
    const Model monster = load_model(workload.folder / "monster.glb");
    const float side = metres_apart * std::sqrt(static_cast<float>(workload.size));
    scene.add(DirectionalLight()).set_name("Sun");
    scene
        .add(generate_terrain(
            {.seed = workload.seed, .samples = ivec2(cells + 1), .height = 20, .cell_size = side / cells}))
        .set_name("Terrain");

    Random random(workload.seed);
    for (size_t thing = 1; thing <= workload.size; ++thing) {
        const vec2 spot = random.point_in(Rect{vec2(-0.49f * side), vec2(0.49f * side)});
        const vec3 place(spot.x, scene.ground_height(spot.x, spot.y).value(), spot.y);
        const size_t turn = thing % things_per_monster;
        const Node node = turn == 2 ? scene.add(PointLight()) : scene.add(turn == 0 ? monster : tree);
        node.set_local_position(place).turn(random.angle());
        if (turn == 0) node.attach(Route{.points = {place, place + vec3(5, 0, 0), place + vec3(0, 0, 5)}});
    }
}

std::filesystem::path write_forest(const Workload& workload, size_t things_per_monster) {
    Scene scene;
    fill_forest(scene, workload, things_per_monster);
    std::filesystem::path file = workload.folder / "forest.json";
    save_level(scene, file);
    return file;
}

} // namespace sweep::tool
