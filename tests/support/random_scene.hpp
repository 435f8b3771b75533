#pragma once

#include <keel/math/view.hpp>
#include <keel/scene/scene.hpp>
#include <keel/scene/sculpting.hpp>

#include "support/random_meshes.hpp"

namespace keel::test {

struct RandomSceneOptions {
    int props = 300;
    /// Lone ones and walls of several pieces.
    int most_occluders = 14;
    float terrain_chance = 0.5f;
    /// Of being kilometres from the origin.
    float far_chance = 0.25f;
};

/// A seeded scene of large, awkward occluders, small bright props and perhaps terrain, with views to try on it.
class RandomScene {
public:
    /// Things stand within about this many metres of `center`, along X and Z.
    static constexpr float reach = 30;

    explicit RandomScene(uint32_t seed, const RandomSceneOptions& options = {}) : random(seed), look_random_(~seed) {
        if (random.chance(options.far_chance)) center = random_vector(random, -20000, 20000);
        if (random.chance(options.terrain_chance)) add_ground();
        for (int left = random.integer(0, options.most_occluders); left > 0; --left) add_occluder();
        for (int left = options.props; left > 0; --left) add_prop();
    }

    /// Begins a tick, and then moves, destroys, hides, reparents, adds and sculpts things.
    void step() {
        scene.begin_tick();
        for (int left = random.integer(0, 4); left > 0; --left) change_one(occluders);
        for (int left = random.pick({0, 3, 60}); left > 0; --left) change_one(props);
        if (random.chance(0.3f)) add_occluder();
        for (int left = random.integer(0, 5); left > 0; --left) add_prop();
        if (ground && random.chance(0.5f)) sculpt();
        if (ground && random.chance(0.15f)) ground.move(random_vector(random, -2, 2));
    }

    /// Another view each time, with sides of up to `most_pixels`.
    View view(int most_pixels = 160) {
        const ivec2 size{random.integer(most_pixels / 4, most_pixels), random.integer(most_pixels / 4, most_pixels)};
        const vec3 eye = random_eye();
        const vec3 ahead = random.chance(0.85f) ? glm::mix(center, point(), 0.5f) - eye : random.direction();
        const vec3 up = random.chance(0.7f) ? vec3(0, 1, 0) : random.direction();
        Transform camera{eye, look_rotation(ahead, up)};
        if (random.chance(0.1f)) camera.scale = random_vector(random, 0.5f, 2);
        if (random.chance(0.05f)) camera.scale.x *= -1;
        return {camera.matrix(), random_lens(), size};
    }

    /// A place among the things, on the ground or a little over it.
    vec3 point() {
        vec3 place = center + random.point_in(Box{{-reach, 0, -reach}, {reach, 0, reach}});
        place.y = scene.ground_height(place.x, place.z).value_or(place.y) + random.range(0, 3);
        return place;
    }

    Random random;
    Scene scene;
    vec3 center{0};
    /// No node, if there is no terrain.
    Node ground;
    /// Mesh nodes. Some may be hidden, and after a step some may be gone.
    std::vector<Node> occluders;
    std::vector<Node> props;

private:
    quat random_rotation() {
        if (random.chance(0.25f)) return no_rotation;
        const vec3 axis = random.chance(0.6f) ? vec3(0, 1, 0) : random.direction();
        return rotation_about(axis, random.angle());
    }

    /// Its children are sheared, if they are turned and it is stretched.
    Node add_frame() {
        const Node frame = scene.add().set_local_position(point()).set_local_rotation(random_rotation());
        vec3 scale = random.chance(0.35f) ? random_vector(random, 0.6f, 1.6f) : vec3(1);
        if (random.chance(0.25f)) scale[random.integer(0, 2)] *= -1;
        return frame.set_local_scale(scale);
    }

    /// Only a plain material changes, because each further mix of features is one more pipeline to compile.
    void vary_look(Node occluder) {
        Material material = occluder.material();
        if (material != Material{.color = material.color.with_alpha(1)}) return;
        if (look_random_.chance(0.1f)) {
            occluder.set_tint({1, 1, 1, 0.5f});
        } else if (look_random_.chance(0.15f)) {
            material.shading = look_random_.pick({Shading::Gouraud, Shading::Physical});
            occluder.set_material(material);
        }
    }

    void add_occluder() {
        if (random.chance(0.25f)) return add_wall();
        vec3 size = random_vector(random, 6, 22);
        if (random.chance(0.3f)) size.z = random_magnitude(random, 0.001f, 1);
        const Mesh mesh = random_occluder_mesh(random);
        const Material material = random_occluder_material(random);
        occluders.push_back(add_frame().add(mesh, material).set_local_scale(size));
        occluders.back().set_local_rotation(random_rotation());
        vary_look(occluders.back());
    }

    /// Of pieces that abut, overlap or do not quite touch.
    void add_wall() {
        const Node frame = add_frame();
        const vec3 piece{random.pick({2.0f, 4.0f, 3.3f}), random.pick({4.0f, 5.7f}), random.pick({0.25f, 1.0f})};
        const float gap = random.pick({0.0f, 0.0f, -0.2f, random_magnitude(random, 1e-4f, 0.1f)});
        const Mesh mesh = random.chance(0.75f) ? box(piece) : quad(vec2(piece));
        const Material material = random_occluder_material(random);
        const ivec2 count{random.integer(2, 6), random.integer(1, 3)};
        for (int index = 0; index < count.x * count.y; ++index) {
            const vec2 place = vec2(index % count.x - count.x / 2, index / count.x) * (vec2(piece) + gap);
            if (random.chance(0.97f)) occluders.push_back(frame.add(mesh, material).set_local_position({place, 0}));
        }
    }

    void add_prop() {
        const Material material{.color = random.pick(colors_), .shading = Shading::Unlit};
        const Node prop = scene.add(random.pick(prop_meshes_), material).set_local_position(point());
        prop.set_local_rotation(random_rotation()).set_local_scale(random_magnitude(random, 0.15f, 1.5f));
        if (random.chance(0.1f)) prop.move({0, random.range(-6, 10), 0});
        if (look_random_.chance(0.2f)) prop.set_tint(random_bright_color(look_random_));
        props.push_back(prop);
    }

    Terrain random_terrain() {
        const ivec2 samples{random.integer(20, 150), random.integer(20, 150)};
        const vec2 cell = random.point_in(Rect{vec2(1.5f * reach), vec2(4 * reach)}) / vec2(samples);
        const vec3 waves = random_vector(random, 0.08f, 0.3f);
        const vec3 phases = random_vector(random, 0, 6);
        const float relief = random.range(3, 12);
        const float roughness = random.pick({0.0f, 0.1f, 1.0f});
        std::vector<float> heights;
        for (int index = 0; index < samples.x * samples.y; ++index) {
            const vec2 at = vec2(index % samples.x, index / samples.x) * cell;
            const vec3 swell = glm::sin(vec3(at, at.x + at.y) * waves + phases);
            const float pit = random.chance(0.002f) ? random.range(-10, 10) : random.range(-1, 1);
            heights.push_back(relief * (swell.x * swell.y + swell.z / 3) + roughness * pit);
        }
        Terrain terrain(samples, heights, cell);
        terrain.set_look({.variation = 0, .pixel_error = random.pick({1.0f, 4.0f, 4.0f, 20.0f})});
        return terrain;
    }

    void add_ground() {
        const Node frame = scene.add().set_local_position(center + random_vector(random, -3, 3));
        if (random.chance(0.3f)) frame.set_local_scale(random_vector(random, 0.7f, 1.5f));
        ground = frame.add(random_terrain());
        if (random.chance(0.5f)) ground.turn(random.angle());
        if (random.chance(0.25f)) ground.rotate({1, 0, 0}, degrees(random.range(-30, 30)));
        vec3 mirror(1);
        if (random.chance(0.25f)) mirror[random.integer(0, 2)] = -1;
        ground.set_local_scale(mirror);
    }

    void sculpt() {
        const Brush brush{.tool = random.pick({BrushTool::Lower, BrushTool::Lower, BrushTool::Raise}),
                          .radius = random.range(1, 20),
                          .strength = random.range(1, 10),
                          .falloff = random.range(0, 1)};
        dab(ground, brush, point());
    }

    void change_one(std::vector<Node>& nodes) {
        std::erase_if(nodes, [](Node node) { return !node.exists(); });
        if (nodes.empty()) return;
        const Node node = random.pick(nodes);
        switch (random.integer(0, 8)) {
            case 0:
                node.destroy();
                break;
            case 1:
                node.set_visible(!node.is_visible());
                break;
            case 2:
                node.set_parent(add_frame(), random.pick({Keep::World, Keep::World, Keep::Local}));
                break;
            case 3:
                node.set_local_rotation(random_rotation());
                break;
            case 4:
                node.set_material(random_occluder_material(random));
                break;
            case 5:
                node.set_mesh(random.pick(prop_meshes_));
                break;
            case 6:
                (node.parent() ? node.parent() : node).set_local_position(point());
                break;
            default:
                node.move(random_vector(random, -2, 2));
        }
    }

    /// Inside an occluder, or grazing one of its sides.
    vec3 eye_at(Node occluder) {
        const Box bounds = occluder.mesh().bounds();
        vec3 local = random.point_in(bounds);
        if (random.chance(0.6f)) {
            const int axis = random.integer(0, 2);
            local[axis] = bounds.max[axis] + random.pick({0.0f, 1e-3f, -1e-3f, 0.02f, 0.2f});
        }
        return occluder.to_world(local);
    }

    vec3 random_eye() {
        const int kind = random.integer(0, 9);
        const Node occluder = occluders.empty() ? Node() : random.pick(occluders);
        if (kind < 2 && occluder) return eye_at(occluder);
        if (kind < 6) return point();
        if (kind == 6) return point() - vec3(0, 3, 0);
        const vec2 bearing = random.direction_2d();
        const float distance = random.range(reach, 4 * reach);
        return center + vec3(bearing.x, random.range(-0.15f, 0.4f), bearing.y) * distance;
    }

    Lens random_lens() {
        Lens lens{.fov = degrees(random.range(20, 110)), .height = random.range(10, 2 * reach)};
        if (random.chance(0.3f)) lens.near_plane = random_magnitude(random, 0.01f, 10);
        if (random.chance(0.2f)) lens.far_plane = random.range(reach, 5 * reach);
        if (random.chance(0.75f)) return lens;
        lens.projection = Projection::Orthographic;
        if (random.chance(0.4f)) lens.near_plane = random.pick({0.0f, -10.0f, -100.0f});
        return lens;
    }

    Random look_random_;
    std::vector<Mesh> prop_meshes_{box(), sphere(0.5f, 6), cone(0.5f, 1, 4), box({0.05f, 3, 0.05f})};
    std::vector<Color> colors_{random_bright_color(random), random_bright_color(random), random_bright_color(random)};
};

} // namespace keel::test
