#include "effects.hpp"

namespace broadside {
namespace {

Emitter flames(float size) {
    return {.life = 0.7f,
            .speed = 3.2f * size,
            .spread = 110_deg,
            .variety = 0.5f,
            .spin = 90_deg,
            .gravity = {0, size, 0},
            .drag = 5,
            .start_size = 0.6f * size,
            .end_size = 0.95f * size,
            .start_color = {3, 1.5f, 0.2f},
            .end_color = {1, 0.05f, 0, 0},
            .shape = ParticleShape::Puff,
            .layer = 1};
}

} // namespace

void sound_from(Node source, Sound Sounds::* sound, float volume) {
    Scene& scene = source.scene();
    // Several of these at once must not clip.
    constexpr float headroom = 0.26f;
    scene.audio().play(scene.shared<Sounds>().*sound, source, {.volume = volume * headroom, .full_volume_within = 100});
}

void explode(Scene& scene, vec3 position, float size) {
    Emitter smoke = Emitter::smoke(size / 2.5f);
    smoke.life = 1.8f;
    smoke.radius = size / 4;
    burst(scene, position, smoke, 5);
    burst(scene, position, flames(size), 12);
    burst(scene, position, Emitter::sparks(size / 2), 24);
}

void splash(Scene& scene, vec3 position, float size) {
    burst(scene, position, Emitter::splash(size / 2), 36);
}

void muzzle_flash(Scene& scene, vec3 position, vec3 direction) {
    Emitter flash = flames(3.5f);
    flash.direction = direction;
    flash.spread = 20_deg;
    flash.life = 0.22f;
    flash.speed = 30;
    burst(scene, position, flash, 7);
}

void sparkle(Scene& scene, vec3 position, Color color) {
    Emitter sparks = Emitter::sparks(4);
    sparks.start_color = color;
    sparks.end_color = color.with_alpha(0);
    burst(scene, position, sparks, 40);
}

void dig_crater(Scene& scene, vec3 position) {
    constexpr int ash_layer = 7;
    scene.each<Terrain>([&](Node ground, const Terrain&) {
        dab(ground, {.tool = BrushTool::Raise, .radius = 11, .strength = 0.8f}, position);
        dab(ground, {.tool = BrushTool::Lower, .radius = 8, .strength = 3.2f, .falloff = 0.9f}, position);
        dab(ground, {.tool = BrushTool::Paint, .radius = 9, .strength = 0.92f, .falloff = 0.7f, .layer = ash_layer},
            position);
    });
    for (const Node tree : scene.tagged("tree")) {
        if (glm::distance(place_of(tree), on_map(position)) < 9) tree.destroy();
    }
}

} // namespace broadside
