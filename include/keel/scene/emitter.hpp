#pragma once

#include <keel/assets/texture.hpp>
#include <keel/math/angle.hpp>
#include <keel/math/shapes.hpp>
#include <keel/scene/decal.hpp>

namespace keel {

class Scene;

/// The most particles alive in one scene. While it is full, no more are born.
inline constexpr int max_particles = 1'000'000;

/// The pictures that Keel has for particles with no texture.
enum class ParticleShape { Glow, Puff, Drop };

/// Gives off particles from its node: unlit pictures that face the camera and, once born, move through the world on
/// their own. They finish their lives when it stops, or its node is hidden or destroyed. Lengths are in metres,
/// whatever the node's scale. Change it in place through `node.get<Emitter>()`.
struct Emitter {
    float rate = 20; ///< Particles a second, spread evenly along the node's path. Zero stops it.
    int burst = 0;   ///< This many more at once, when particles next advance, which sets it back to zero.

    // How each one starts

    float life = 1; ///< In seconds.
    float speed = 1;
    vec3 direction{0, 1, 0};    ///< In its node's space. Any length but zero.
    Angle spread = degrees(20); ///< The most that it strays from `direction`. 180 degrees is every way.
    float radius = 0;           ///< Of the ball around the node in which it is born.
    float carry = 0;            ///< The share of the node's velocity that it starts with.
    float variety = 0.3f;       ///< Life, speed and size each differ at random by up to this share, from 0 to 1.
    Angle spin{};               ///< The fastest that it turns each second. With any, it starts at a random angle.
    bool in_2d = false;         ///< Keeps it in the XY plane through the node.
    uint32_t seed = 0;          ///< Emitters with one seed still differ, by the order in which they began.

    // How they move and look. A change reaches those that are alive too.

    vec3 gravity{0}; ///< An acceleration in the world.
    float drag = 0;  ///< Speed falls by a factor of e in `1 / drag` seconds.
    float start_size = 0.2f;
    float end_size = 0.2f;
    Color start_color{};
    Color end_color{1, 1, 1, 0};
    float fade_in = 0; ///< The share of its life over which it appears.
    float streak = 0;  ///< It is drawn longer by this many seconds of its motion, with the picture's top leading.
    Blend blend = Blend::Alpha;
    ParticleShape shape = ParticleShape::Glow;
    Texture texture{}; ///< In place of `shape`.
    int layer = 0;     ///< Particles are sorted together with sprites. See `Sprite`.

    // Ready-made ones, a few metres high. `scale` multiplies every length.

    static Emitter smoke(float scale = 1);
    static Emitter sparks(float scale = 1);
    static Emitter splash(float scale = 1);
};

/// Gives off `count` particles once, at a point in the world, when particles next advance. It needs no node and
/// leaves nothing behind. The emitter's `rate` and `burst` are ignored, and its direction is in the world.
void burst(Scene& scene, vec3 position, const Emitter& emitter, int count);

/// Advances the scene's particles by one tick, after its nodes have moved. `App` calls it.
/// Throws, with nothing changed, if an emitter has been given a value out of range.
void update_particles(Scene& scene, float dt);

size_t particle_count(const Scene& scene);
/// A box in the world around all that the particles cover during this tick. Empty if there are none.
Box particle_bounds(const Scene& scene);
/// Removes every particle at once. Emitters carry on.
void clear_particles(Scene& scene);

} // namespace keel
