#pragma once

#include "feature.hpp"

#include <keel/assets/model.hpp>
#include <keel/input/input.hpp>
#include <keel/math/random.hpp>
#include <keel/scene/scene.hpp>

namespace sweep::simulation {

using namespace keel;

inline constexpr float tick_seconds = 1.0f / 60;
inline constexpr ivec2 picture_size{1280, 720};

/// What a feature works on. Its area grows with its size, so that a larger one is no more crowded.
struct World {
    explicit World(const Workload& workload) : size(workload.size), folder(workload.folder), random(workload.seed) {}

    /// On the ground, if there is any.
    vec3 random_spot();
    /// Circles the world, a little further in each tick.
    vec3 quarry() const;
    /// Adds hills, and ten rocks and crates for each actor.
    void add_landscape();
    void begin_tick();

    size_t size;
    std::filesystem::path folder;
    Random random;
    Scene scene;
    Input input;
    std::vector<Node> actors;
    /// The one that a feature singles out, such as a camera or a parent.
    Node chosen;
    int ticks = 0;
};

/// Features that start from the same world. Each step returns whether it did its work.
struct Area {
    /// One tick, in a world that goes on.
    void tick(const std::string& name, const std::function<bool(World&)>& step) const;
    /// One tick in which each actor acts. It is enough that one of them succeeds.
    void each(const std::string& name, const std::function<bool(World&, Node)>& act) const;
    /// A step that needs a new world each time.
    void once(const std::string& name, const std::function<bool(World&)>& step) const;
    /// The same area, whose world has had one more thing done to it.
    Area with(const std::function<void(World&)>& more) const;
    Area with_each(const std::function<void(World&, Node)>& more) const;

    Features* features;
    std::string prefix;
    size_t usual;
    std::string unit;
    std::function<void(World&)> fill = [](World&) {};
};

/// A hull named "tank", with a "turret" and on that a "gun".
Node add_tank(Scene& scene);
/// Makes `size` actors, each one node with a mesh.
void add_crates(World& world);
void add_tanks(World& world);
/// A skinned body of 32 joints and 4,000 triangles, with a morph target and the clips "Walk" and "Run".
Model make_character();
/// Makes `size` actors, each a character that is walking.
void add_characters(World& world);

void add_input_features(Features& features);
void add_node_features(Features& features);
void add_behaviour_features(Features& features);
void add_camera_features(Features& features);
void add_query_features(Features& features);
void add_steering_features(Features& features);
void add_animation_features(Features& features);
void add_particle_features(Features& features);
void add_maths_features(Features& features);

} // namespace sweep::simulation
