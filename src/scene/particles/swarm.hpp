#pragma once

#include <keel/math/random.hpp>
#include <keel/scene/emitter.hpp>

#include <vector>

namespace keel {

/// As of the end of the last tick. One whose life ended during it is kept, since frames still show part of that tick.
struct Particle {
    vec3 position;
    vec3 velocity;
    vec3 pace; ///< Its mean velocity over the tick, along which drawing steps back.
    float age;
    float life;
    float scale;
    float first_angle; ///< In radians.
    float spin;        ///< In radians a second.
};

/// Where an emitter was at the start and the end of a tick.
struct EmitterPath {
    mat4 from;
    mat4 to;
};

/// The particles of one emitter, oldest first.
class Swarm {
public:
    explicit Swarm(uint32_t seed) : random_(seed) {}

    /// Drops those whose lives ended in the tick before.
    void remove_dead();
    void advance(float dt);
    /// Each adds at most `room` particles, and takes what it adds from it.
    void emit_stream(const EmitterPath& path, float dt, size_t& room);
    void emit_burst(const EmitterPath& path, float dt, size_t& room);
    void clear();

    const std::vector<Particle>& particles() const { return particles_; }
    /// Of their pictures, at any moment of the tick.
    Box bounds() const;

    /// The emitter as it last was, always with a texture.
    Emitter emitter;
    bool has_source = false;

private:
    /// Born `moment` of the way (0..1) through the tick, and moved on to its end.
    void emit(const EmitterPath& path, float moment, float dt);
    void include(const Particle& particle, float seconds);
    vec3 direction_around(vec3 axis);
    float varied(float value);

    std::vector<Particle> particles_;
    Random random_;
    double owed_ = 0; // The part of a particle that the rate has made so far.
    Box centers_;
    float greatest_pace_squared_ = 0;
    float greatest_variety_ = 0;
};

} // namespace keel
