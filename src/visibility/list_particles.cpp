#include "visibility/list_particles.hpp"

#include "scene/particles/particle_world.hpp"
#include "visibility/cull_meshes.hpp"
#include "visibility/sort_sprites.hpp"

#include <algorithm>
#include <bit>

namespace keel {
namespace {

constexpr uint32_t order_sign_bit = 1u << 31;

/// As `place_sprites` orders sprites: by layer, and then from far to near.
uint64_t particle_order(int layer, float depth) {
    const auto nearness = std::bit_cast<uint32_t>(0 - depth);
    const uint32_t rising = (nearness & order_sign_bit) != 0 ? ~nearness : nearness | order_sign_bit;
    return uint64_t{static_cast<uint32_t>(layer) ^ order_sign_bit} << 32 | rising;
}

/// A life's colours in steps too fine to see, so that many particles share each style.
class ParticleStyles {
public:
    ParticleStyles(const Emitter& emitter, std::vector<SpriteStyle>& styles) : emitter_(emitter), styles_(styles) {}

    uint32_t index_at(float progress) {
        const int step = static_cast<int>(std::lround(progress * last_step));
        uint16_t& number = numbers_[step];
        if (number == 0) {
            styles_.push_back({&emitter_.texture, {}, color_at(step), emitter_.blend, Repeat::None});
            number = static_cast<uint16_t>(styles_.size());
        }
        return number - 1u;
    }

private:
    static constexpr int last_step = 255;

    Color color_at(int step) const {
        const float progress = static_cast<float>(step) / last_step;
        Color color = mix(emitter_.start_color, emitter_.end_color, progress);
        if (progress < emitter_.fade_in) color.a *= progress / emitter_.fade_in;
        return color;
    }

    const Emitter& emitter_;
    std::vector<SpriteStyle>& styles_;
    std::array<uint16_t, last_step + 1> numbers_{}; // One more than the index, or zero for none yet.
};

/// A particle's picture in the plane of the screen.
struct ParticleOutline {
    vec2 top{0, 1}; ///< A unit vector.
    float tail = 0; ///< How much longer than wide it is.
};

ParticleOutline particle_outline(const Particle& particle, float age, vec2 streak) {
    if (const float tail = glm::length(streak); tail > 0) return {streak / tail, tail};
    const float angle = particle.first_angle + particle.spin * age;
    return angle == 0 ? ParticleOutline() : ParticleOutline{{-std::sin(angle), std::cos(angle)}};
}

} // namespace

ParticleLister::ParticleLister(const Scene& scene, const View& view, const CullOptions& options, bool scene_has_sprites)
    : view_(view), needs_order_(scene_has_sprites) {
    const ParticleWorld* world = ParticleWorld::of(scene);
    if (!world) return;
    seconds_back_ = (1 - options.blend) * world->tick_seconds();
    const Frustum frustum = culling_frustum(view, options);
    for (const auto& [number, swarm] : world->swarms()) {
        if (swarm.particles().empty()) continue;
        needs_order_ = needs_order_ || swarm.emitter.blend != Blend::Additive;
        if (frustum.may_see(swarm.bounds())) {
            add_pieces(swarm);
        } else {
            culled_count_ += swarm.particles().size();
        }
    }
}

void ParticleLister::add_pieces(const Swarm& swarm) {
    for (size_t first = 0; first < swarm.particles().size();) {
        if (room_in_run_ == 0) {
            runs_.emplace_back();
            room_in_run_ = sprites_per_run;
        }
        const size_t count = std::min(swarm.particles().size() - first, room_in_run_);
        runs_.back().push_back({&swarm, first, count});
        first += count;
        room_in_run_ -= count;
    }
}

size_t ParticleLister::place_run(size_t run, PlacedSprite* placed, std::vector<SpriteStyle>& styles) const {
    styles.clear();
    PlacedSprite* end = placed;
    for (const Piece& piece : runs_[run]) end = place_piece(piece, end, styles);
    return static_cast<size_t>(end - placed);
}

PlacedSprite* ParticleLister::place_piece(const Piece& piece, PlacedSprite* placed,
                                          std::vector<SpriteStyle>& styles) const {
    const Emitter& emitter = piece.swarm->emitter;
    const glm::mat2x3 screen(glm::normalize(vec3(view_.camera_matrix()[0])),
                             glm::normalize(vec3(view_.camera_matrix()[1])));
    const vec3 ahead = -glm::transpose(mat3(view_.view_matrix()))[2];
    const vec3 eye = view_.eye();
    ParticleStyles colors(emitter, styles);

    for (const Particle& particle : std::span(piece.swarm->particles()).subspan(piece.first, piece.count)) {
        const float age = particle.age - seconds_back_;
        if (age < 0 || age >= particle.life) continue;
        const float progress = age / particle.life;
        const float side = glm::mix(emitter.start_size, emitter.end_size, progress) * particle.scale;
        // A streak reaches no farther back than where it was born.
        const auto [top, tail] =
            particle_outline(particle, age, particle.pace * screen * std::min(emitter.streak, age));
        const vec3 upward = screen * top;
        const vec3 across = screen * vec2(top.y, -top.x) * side;
        const vec3 back = particle.pace * seconds_back_;

        placed->quad = {particle.position - eye - back + (upward * side - across) / 2.0f, across,
                        upward * -(side + tail)};
        placed->style = colors.index_at(progress);
        placed->order = needs_order_ ? particle_order(emitter.layer, glm::dot(particle.position - back, ahead)) : 0;
        ++placed;
    }
    return placed;
}

} // namespace keel
