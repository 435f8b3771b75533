#include "scene/particles/particle_world.hpp"

#include "core/fail.hpp"
#include "scene/particles/emitter_checks.hpp"
#include "scene/particles/particle_pictures.hpp"
#include "scene/scene_data.hpp"

namespace keel {

ParticleWorld* ParticleWorld::of(const Scene& scene) {
    return scene.data().handle(root_slot).try_get<ParticleWorld>();
}

void ParticleWorld::queue_burst(vec3 position, const Emitter& emitter, int count) {
    bursts_.push_back({position, emitter});
    bursts_.back().emitter.burst = count;
}

void ParticleWorld::update(const Scene& scene, float dt) {
    tick_seconds_ = dt;
    scene.each<Emitter>([&](Node node, const Emitter& emitter) { restyle(swarm_of(node, emitter), emitter); });

    size_t room = max_particles;
    for (auto& [number, swarm] : swarms_) {
        swarm.remove_dead();
        swarm.advance(dt);
        room -= swarm.particles().size();
    }
    for (const QueuedBurst& queued : bursts_) {
        const mat4 pose = Transform{.position = queued.position}.matrix();
        Swarm& swarm = swarms_.at(begin_swarm(queued.emitter));
        restyle(swarm, queued.emitter);
        swarm.emit_burst({pose, pose}, dt, room);
    }
    bursts_.clear();
    scene.each<Emitter>([&](Node node, Emitter& emitter) {
        if (node.is_visible()) {
            const EmitterPath path{node.drawn_matrix(0), node.world_matrix()};
            Swarm& swarm = swarm_of(node, emitter);
            swarm.emit_stream(path, dt, room);
            swarm.emit_burst(path, dt, room);
        }
        emitter.burst = 0;
    });
    forget_the_finished();
}

void ParticleWorld::clear() {
    bursts_.clear();
    for (auto& [number, swarm] : swarms_) swarm.clear();
}

uint64_t ParticleWorld::begin_swarm(const Emitter& emitter) {
    const uint64_t number = swarms_begun_++;
    swarms_.emplace(number, Random(Random(emitter.seed).bits() + static_cast<uint32_t>(number)).bits());
    return number;
}

Swarm& ParticleWorld::swarm_of(Node node, const Emitter& emitter) {
    const auto [place, is_new] = sources_.try_emplace(node.id());
    if (is_new) place->second = {node, begin_swarm(emitter)};
    return swarms_.at(place->second.swarm);
}

void ParticleWorld::restyle(Swarm& swarm, const Emitter& emitter) {
    swarm.emitter = emitter;
    if (emitter.texture) return;
    Texture& picture = pictures_.at(static_cast<size_t>(emitter.shape));
    if (!picture) picture = particle_picture(emitter.shape);
    swarm.emitter.texture = picture;
}

void ParticleWorld::forget_the_finished() {
    std::erase_if(sources_, [&](const auto& entry) {
        const Source& source = entry.second;
        const bool remains = source.node && source.node.try_get<Emitter>() != nullptr;
        swarms_.at(source.swarm).has_source = remains;
        return !remains;
    });
    std::erase_if(swarms_,
                  [](const auto& entry) { return !entry.second.has_source && entry.second.particles().empty(); });
}

Node Node::add(const Emitter& emitter) const {
    check_content(emitter);
    return add_carrying(emitter);
}

void burst(Scene& scene, vec3 position, const Emitter& emitter, int count) {
    if (!is_finite(position)) fail("burst: the position must be finite");
    if (count < 0 || count > max_particles) fail("burst: the count must be within 0..{}, not {}", max_particles, count);
    check_content(emitter);
    scene.shared<ParticleWorld>().queue_burst(position, emitter, count);
}

void update_particles(Scene& scene, float dt) {
    if (!(dt >= 0 && dt <= greatest_emitter_value)) {
        fail("update_particles: dt must be within 0..{}, not {}", greatest_emitter_value, dt);
    }
    bool is_in_use = ParticleWorld::of(scene) != nullptr;
    scene.each<Emitter>([&](Node /*node*/, const Emitter& emitter) {
        check_content(emitter);
        is_in_use = true;
    });
    if (is_in_use) scene.shared<ParticleWorld>().update(scene, dt);
}

size_t particle_count(const Scene& scene) {
    size_t count = 0;
    if (const ParticleWorld* world = ParticleWorld::of(scene)) {
        for (const auto& [number, swarm] : world->swarms()) count += swarm.particles().size();
    }
    return count;
}

Box particle_bounds(const Scene& scene) {
    Box bounds;
    if (const ParticleWorld* world = ParticleWorld::of(scene)) {
        for (const auto& [number, swarm] : world->swarms()) bounds.include(swarm.bounds());
    }
    return bounds;
}

void clear_particles(Scene& scene) {
    if (ParticleWorld* world = ParticleWorld::of(scene)) world->clear();
}

} // namespace keel
