#include "core/fail.hpp"
#include "scene/particles/emitter_checks.hpp"

namespace keel {
namespace {

void check_emitter_value(const char* name, float value, float least = 0, float greatest = greatest_emitter_value) {
    if (!(value >= least && value <= greatest)) {
        fail("Emitter: {} must be within {}..{}, not {}", name, least, greatest, value);
    }
}

void check_emitter_vector(const char* name, vec4 value) {
    for (int i = 0; i < 4; ++i) check_emitter_value(name, value[i], -greatest_emitter_value);
}

Emitter scaled_emitter(Emitter emitter, float scale) {
    check_emitter_value("the scale", scale);
    emitter.speed *= scale;
    emitter.radius *= scale;
    emitter.gravity *= scale;
    emitter.start_size *= scale;
    emitter.end_size *= scale;
    return emitter;
}

} // namespace

void check_content(const Emitter& emitter) {
    if (emitter.burst < 0 || emitter.burst > max_particles) {
        fail("Emitter: burst must be within 0..{}, not {}", max_particles, emitter.burst);
    }
    check_emitter_value("rate", emitter.rate);
    check_emitter_value("life", emitter.life);
    check_emitter_value("speed", emitter.speed, -greatest_emitter_value);
    check_emitter_vector("direction", vec4(emitter.direction, 0));
    if (emitter.direction == vec3(0)) fail("Emitter: direction must not be zero");
    if (!(emitter.spread >= Angle() && emitter.spread <= degrees(180))) {
        fail("Emitter: spread must be within 0..180 degrees, not {}", emitter.spread.degrees());
    }
    check_emitter_value("radius", emitter.radius);
    check_emitter_value("carry", emitter.carry, -greatest_emitter_value);
    check_emitter_value("variety", emitter.variety, 0, 1);
    check_emitter_value("spin", emitter.spin.radians(), -greatest_emitter_value);
    check_emitter_vector("gravity", vec4(emitter.gravity, 0));
    check_emitter_value("drag", emitter.drag);
    check_emitter_value("start_size", emitter.start_size);
    check_emitter_value("end_size", emitter.end_size);
    check_emitter_vector("start_color", emitter.start_color.to_vec4());
    check_emitter_vector("end_color", emitter.end_color.to_vec4());
    check_emitter_value("fade_in", emitter.fade_in, 0, 1);
    check_emitter_value("streak", emitter.streak);
    if (emitter.shape < ParticleShape::Glow || emitter.shape > ParticleShape::Drop) {
        fail("Emitter: there is no shape {}", static_cast<int>(emitter.shape));
    }
}

Emitter Emitter::smoke(float scale) {
    return scaled_emitter({.rate = 16,
                           .life = 3.5f,
                           .speed = 1.4f,
                           .spread = degrees(22),
                           .radius = 0.1f,
                           .spin = degrees(35),
                           .gravity = {0, 0.7f, 0},
                           .drag = 0.7f,
                           .start_size = 0.55f,
                           .end_size = 2.8f,
                           .start_color = {0.09f, 0.085f, 0.08f, 0.75f},
                           .end_color = {0.5f, 0.5f, 0.52f, 0},
                           .fade_in = 0.06f,
                           .shape = ParticleShape::Puff},
                          scale);
}

// They are not additive, which against a bright sky would be white.
Emitter Emitter::sparks(float scale) {
    return scaled_emitter({.rate = 160,
                           .life = 0.9f,
                           .speed = 5.5f,
                           .spread = degrees(55),
                           .variety = 0.5f,
                           .gravity = {0, -7, 0},
                           .drag = 1.2f,
                           .start_size = 0.09f,
                           .end_size = 0.03f,
                           .start_color = {4, 1.1f, 0.12f},
                           .end_color = {2, 0.1f, 0.01f, 0.2f},
                           .streak = 0.06f},
                          scale);
}

Emitter Emitter::splash(float scale) {
    return scaled_emitter({.rate = 150,
                           .life = 1,
                           .speed = 5,
                           .spread = degrees(22),
                           .radius = 0.2f,
                           .variety = 0.45f,
                           .spin = degrees(60),
                           .gravity = {0, -9.8f, 0},
                           .drag = 0.3f,
                           .start_size = 0.35f,
                           .end_size = 0.8f,
                           .start_color = {0.9f, 0.96f, 1, 1},
                           .end_color = {0.75f, 0.88f, 0.95f, 0},
                           .shape = ParticleShape::Drop},
                          scale);
}

} // namespace keel
