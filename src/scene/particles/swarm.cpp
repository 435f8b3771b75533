#include "scene/particles/swarm.hpp"

#include <algorithm>
#include <cmath>

namespace keel {
namespace {

/// Motion under gravity and drag for some time, in closed form, so that the tick rate does not change a path.
class ParticleFlight {
public:
    ParticleFlight(const Emitter& emitter, float seconds) : seconds_(seconds) {
        constexpr double slight_drag = 1e-5;
        const double loss = static_cast<double>(emitter.drag) * seconds;
        const double mean_kept = loss < slight_drag ? 1 : -std::expm1(-loss) / loss;
        const double mean_gained = loss < slight_drag ? 0.5 : (1 - mean_kept) / loss;
        kept_ = static_cast<float>(1 - loss * mean_kept);
        mean_kept_ = static_cast<float>(mean_kept);
        gained_ = emitter.gravity * static_cast<float>(mean_kept * seconds);
        mean_gained_ = emitter.gravity * static_cast<float>(mean_gained * seconds);
    }

    void move(Particle& particle) const {
        particle.pace = particle.velocity * mean_kept_ + mean_gained_;
        particle.velocity = particle.velocity * kept_ + gained_;
        particle.position += particle.pace * seconds_;
        particle.age += seconds_;
    }

private:
    float seconds_;
    float kept_;
    float mean_kept_;
    vec3 gained_;
    vec3 mean_gained_;
};

} // namespace

void Swarm::remove_dead() {
    std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.life; });
}

void Swarm::advance(float dt) {
    centers_ = {};
    greatest_pace_squared_ = 0;
    const ParticleFlight flight(emitter, dt);
    for (Particle& particle : particles_) {
        flight.move(particle);
        include(particle, dt);
    }
}

void Swarm::emit_stream(const EmitterPath& path, float dt, size_t& room) {
    const double made = static_cast<double>(emitter.rate) * dt;
    const double whole = std::floor(owed_ + made);
    const auto count = static_cast<size_t>(std::min(whole, static_cast<double>(room)));
    for (size_t i = 1; i <= count; ++i) {
        // Short of room, they are thinned evenly.
        const double number = static_cast<double>(i) * whole / static_cast<double>(count);
        emit(path, static_cast<float>(std::min((number - owed_) / made, 1.0)), dt);
    }
    owed_ += made - whole;
    room -= count;
}

void Swarm::emit_burst(const EmitterPath& path, float dt, size_t& room) {
    const size_t count = std::min(static_cast<size_t>(emitter.burst), room);
    for (size_t i = 0; i < count; ++i) emit(path, 1, dt);
    room -= count;
}

void Swarm::clear() {
    particles_.clear();
    centers_ = {};
}

Box Swarm::bounds() const {
    if (particles_.empty()) return {};
    // More than half the diagonal of a square.
    constexpr float reach_per_side = 0.75f;
    const float side = std::max(emitter.start_size, emitter.end_size) * (1 + greatest_variety_);
    const float reach = side * reach_per_side + std::sqrt(greatest_pace_squared_) * emitter.streak;
    return {centers_.min - reach, centers_.max + reach};
}

void Swarm::emit(const EmitterPath& path, float moment, float dt) {
    const mat4 pose = path.from + (path.to - path.from) * moment;
    const vec3 plane(1, 1, emitter.in_2d ? 0 : 1);
    const vec3 node_velocity = dt > 0 ? vec3(path.to[3] - path.from[3]) / dt : vec3(0);
    const vec3 direction = direction_around(mat3(pose) * emitter.direction * plane);

    Particle particle{};
    particle.position = vec3(pose[3]);
    if (emitter.radius > 0) particle.position += random_.point_in(Sphere{vec3(0), emitter.radius}) * plane;
    particle.velocity = direction * varied(emitter.speed) + node_velocity * emitter.carry * plane;
    particle.life = varied(emitter.life);
    particle.scale = varied(1);
    if (emitter.spin != Angle()) {
        particle.first_angle = random_.angle().radians();
        particle.spin = emitter.spin.radians() * random_.range(-1, 1);
    }
    ParticleFlight(emitter, (1 - moment) * dt).move(particle);
    if (!is_finite(particle.position)) return;

    greatest_variety_ = std::max(greatest_variety_, emitter.variety);
    include(particle, particle.age);
    particles_.push_back(particle);
}

void Swarm::include(const Particle& particle, float seconds) {
    centers_.include(particle.position);
    centers_.include(particle.position - particle.pace * seconds);
    greatest_pace_squared_ = std::max(greatest_pace_squared_, glm::dot(particle.pace, particle.pace));
}

vec3 Swarm::direction_around(vec3 axis) {
    // A node that is scaled to nothing points nowhere, and so may a direction that is flattened.
    const vec3 unit = glm::normalize(glm::dvec3(axis));
    const vec3 ahead = is_finite(unit) ? unit : vec3(0, 1, 0);
    if (emitter.in_2d) {
        const Angle turn = emitter.spread * random_.range(-1, 1);
        return ahead * cos(turn) + vec3(-ahead.y, ahead.x, 0) * sin(turn);
    }
    // Even heights on a sphere are even over its area.
    const float height = random_.range(cos(emitter.spread), 1);
    const vec2 aside = random_.direction_2d() * std::sqrt(1 - height * height);
    const vec3 first = glm::normalize(glm::cross(ahead, std::abs(ahead.x) < 0.5f ? vec3(1, 0, 0) : vec3(0, 1, 0)));
    return ahead * height + first * aside.x + glm::cross(ahead, first) * aside.y;
}

float Swarm::varied(float value) {
    return value * (1 + emitter.variety * random_.range(-1, 1));
}

} // namespace keel
