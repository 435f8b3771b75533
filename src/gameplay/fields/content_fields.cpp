#include <keel/scene/emitter.hpp>
#include <keel/scene/light.hpp>
#include <keel/scene/sprite.hpp>
#include <keel/scene/water.hpp>

#include "gameplay/fields/field_kinds.hpp"

namespace keel {
namespace {

void describe_blend(Fields& fields, Blend& blend) {
    fields.choice("blend", blend, {"alpha", "additive"});
}

void describe_sprite_size(Fields& fields, vec2& size) {
    const auto side = [&](size_t index) {
        field::null_for(fields, {}, size[static_cast<int>(index)], auto_size, 1.0f, field::fine);
    };
    const auto nothing = [](size_t) {};
    fields.list("size", {2, true, side, nothing, nothing});
}

void describe_particle_start(Fields& fields, Emitter& emitter) {
    fields("life", emitter.life, field::fine_amount);
    fields("speed", emitter.speed, field::amount);
    fields("direction", emitter.direction, field::fine);
    fields("spread", emitter.spread, {.step = 0.5f, .min = 0, .max = 180});
    fields("radius", emitter.radius, field::fine_amount);
    fields("carry", emitter.carry, field::fine);
    fields("variety", emitter.variety, field::share);
    fields("spin", emitter.spin, field::turning_speed);
    fields("in_2d", emitter.in_2d);
    fields("seed", emitter.seed);
}

} // namespace

void describe(Fields& fields, DirectionalLight& light) {
    fields("color", light.color);
    fields("intensity", light.intensity, field::fine_amount);
    fields("direction", light.direction, field::fine);
    fields("shadows", light.shadows);
}

void describe(Fields& fields, PointLight& light) {
    fields("color", light.color);
    fields("intensity", light.intensity, {.step = 0.2f, .min = 0});
    fields("range", light.range, field::amount);
}

void describe(Fields& fields, SpotLight& light) {
    fields("color", light.color);
    fields("intensity", light.intensity, {.step = 0.2f, .min = 0});
    fields("range", light.range, field::amount);
    fields("direction", light.direction, field::fine);
    fields("inner_angle", light.inner_angle, field::up_to_right_angle);
    fields("outer_angle", light.outer_angle, field::up_to_right_angle);
}

void describe(Fields& fields, Decal& decal) {
    fields("texture", decal.texture);
    fields("half_size", decal.half_size, field::amount);
    fields("rotation", decal.rotation, field::turn);
    fields("tint", decal.tint);
    describe_blend(fields, decal.blend);
    fields("layers", decal.layers);
}

void describe(Fields& fields, Sprite& sprite) {
    fields("texture", sprite.texture);
    const Rect whole{vec2(0), sprite.texture ? vec2(sprite.texture.image()->size()) : vec2(1)};
    field::starting_at(fields, "region", sprite.region, whole);
    describe_sprite_size(fields, sprite.size);
    fields("pixels_per_unit", sprite.pixels_per_unit, {.step = 0.5f, .min = 0.001f});
    fields("pivot", sprite.pivot, field::fine);
    fields("tint", sprite.tint);
    describe_blend(fields, sprite.blend);
    fields("layer", sprite.layer);
    fields("flip_x", sprite.flip_x);
    fields("flip_y", sprite.flip_y);
    fields("billboard", sprite.billboard);
    fields.choice("repeat", sprite.repeat, {"none", "x", "y", "both"});
    fields("parallax", sprite.parallax, field::fine);
}

void describe(Fields& fields, FlipBook& book) {
    fields("fps", book.fps, field::amount);
    fields("loop", book.loop);
    fields("played", book.played, field::amount);
    fields("frames", book.frames);
}

void describe(Fields& fields, Emitter& emitter) {
    fields("rate", emitter.rate, {.step = 0.5f, .min = 0});
    fields("burst", emitter.burst, {.step = 0.5f, .min = 0});
    describe_particle_start(fields, emitter);
    fields("gravity", emitter.gravity);
    fields("drag", emitter.drag, field::fine_amount);
    fields("start_size", emitter.start_size, field::fine_amount);
    fields("end_size", emitter.end_size, field::fine_amount);
    fields("start_color", emitter.start_color);
    fields("end_color", emitter.end_color);
    fields("fade_in", emitter.fade_in, field::share);
    fields("streak", emitter.streak, {.step = 0.002f, .min = 0});
    describe_blend(fields, emitter.blend);
    fields.choice("shape", emitter.shape, {"glow", "puff", "drop"});
    fields("texture", emitter.texture);
    fields("layer", emitter.layer);
}

void describe(Fields& fields, Water& water) {
    field::starting_at(fields, "size", water.size, vec2(20), {.step = 0.2f, .min = 0});
    fields("depth", water.depth, {.step = 0.2f, .min = 0});
    fields("shallow_color", water.shallow_color);
    fields("deep_color", water.deep_color);
    fields("clarity", water.clarity, field::above_zero);
    fields("foam_depth", water.foam_depth, field::fine_amount);
    fields("ripples", water.ripples, field::fine_amount);
    fields("ripple_length", water.ripple_length, field::above_zero);
    fields("ripple_speed", water.ripple_speed, field::fine);
}

} // namespace keel
