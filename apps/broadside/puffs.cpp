#include "puffs.hpp"

#include "sea.hpp"

#include <keel/assets/primitives.hpp>
#include <keel/math/damping.hpp>

namespace broadside {
namespace {

struct Puff {
    vec3 velocity;
    float drag;
    float radius;
    float lifetime;
    float age = 0;
};

void add_puff(Node node, vec3 position, const Puff& puff) {
    node.set_local_position(position).set_local_scale(puff.radius / 10).teleport().attach(puff);
}

Mesh make_foam_mesh() {
    constexpr int corners = 7;
    MeshData patch{.topology = Topology::TriangleFan};
    for (int i = 0; i < corners; ++i) patch.positions.push_back(in_world(direction_of(share_of_turn(i, corners))));
    return Mesh(patch);
}

} // namespace

void add_foam(Scene& scene, vec3 position, vec3 drift, float radius) {
    const Node foam = scene.add(make_foam_mesh(), {.color = rgb(0xdff5f8), .shading = Shading::Unlit});
    add_puff(foam, in_world(on_map(position), foam_height),
             {.velocity = drift, .drag = 0.4f, .radius = radius, .lifetime = 1.2f + 1.6f * radius});
}

void add_burst(Scene& scene, vec3 position, Color color, float radius) {
    constexpr int count = 9;
    const Mesh ball = sphere(1, 8);
    for (int i = 0; i < count; ++i) {
        const float share = static_cast<float>(i) / count;
        const vec3 direction = in_world(direction_of(137.5_deg * static_cast<float>(i)) * (1 - share), 2 * share);
        add_puff(scene.add(ball, {.color = color}), position,
                 {.velocity = direction * radius * 9.0f, .drag = 4, .radius = radius, .lifetime = 1.1f - share / 2});
    }
}

void update_puffs(Scene& scene, float dt) {
    scene.each<Puff>([&](Node node, Puff& puff) {
        puff.age += dt;
        if (puff.age >= puff.lifetime) {
            node.destroy();
            return;
        }
        puff.velocity = damp(puff.velocity, vec3(0), puff.drag, dt);
        const float swelling = sin(180_deg * std::pow(puff.age / puff.lifetime, 0.35f));
        node.move(puff.velocity * dt).set_local_scale(puff.radius * swelling);
    });
}

} // namespace broadside
