#pragma once

#include <keel/scene/node.hpp>

#include "scene/particles/swarm.hpp"

#include <array>
#include <map>

namespace keel {

/// All the particles of a scene.
class ParticleWorld {
public:
    /// Null until the scene has had an emitter or a burst.
    static ParticleWorld* of(const Scene& scene);

    void queue_burst(vec3 position, const Emitter& emitter, int count);
    void update(const Scene& scene, float dt);
    void clear();

    /// In the order in which they began.
    const std::map<uint64_t, Swarm>& swarms() const { return swarms_; }
    float tick_seconds() const { return tick_seconds_; }

private:
    struct QueuedBurst {
        vec3 position;
        Emitter emitter;
    };
    struct Source {
        Node node;
        uint64_t swarm;
    };

    uint64_t begin_swarm(const Emitter& emitter);
    Swarm& swarm_of(Node node, const Emitter& emitter);
    void restyle(Swarm& swarm, const Emitter& emitter);
    void forget_the_finished();

    std::map<uint64_t, Swarm> swarms_;
    std::map<uint64_t, Source> sources_; // By node id.
    std::vector<QueuedBurst> bursts_;
    std::array<Texture, 3> pictures_; // By shape, made when first needed.
    uint64_t swarms_begun_ = 0;
    float tick_seconds_ = 0;
};

} // namespace keel
