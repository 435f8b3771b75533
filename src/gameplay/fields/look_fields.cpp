#include <keel/terrain/terrain_look.hpp>

#include "gameplay/fields/component_types.hpp"
#include "gameplay/fields/field_kinds.hpp"

namespace keel {
namespace {

void describe_uv_mapping(Fields& fields, glm::mat3x2& transform, int& uv_set) {
    fields.group("uv_transform", [&] {
        fields("u_axis", transform[0], field::fine);
        fields("v_axis", transform[1], field::fine);
        fields("offset", transform[2], field::fine);
    });
    fields("uv_set", uv_set, {.min = 0, .max = 1});
}

void describe_texture_map(Fields& fields, std::string_view name, TextureMap& map) {
    fields.group(name, [&] {
        fields("texture", map.texture);
        describe_uv_mapping(fields, map.uv_transform, map.uv_set);
    });
}

} // namespace

// These two are in the namespace so that `Fields` finds them.

void describe(Fields& fields, LayerRule& rule) {
    fields("lowest", rule.lowest, {.step = 0.2f});
    fields("highest", rule.highest, {.step = 0.2f});
    fields("least_slope", rule.least_slope, field::up_to_right_angle);
    fields("most_slope", rule.most_slope, field::up_to_right_angle);
}

void describe(Fields& fields, TerrainLayer& layer) {
    fields("texture", layer.texture);
    fields("tile_size", layer.tile_size, field::above_zero);
    fields("tint", layer.tint);
    fields("rule", layer.rule);
}

void describe(Fields& fields, TerrainLook& look) {
    fields("shore_height", look.shore_height, {.step = 0.2f});
    fields("snow_height", look.snow_height, {.step = 0.2f});
    fields("snow", look.snow);
    field::starting_at(fields, "rock_slope", look.rock_slope, 42_deg, field::up_to_right_angle);
    fields("variation", look.variation, field::share);
    fields("pixel_error", look.pixel_error, {.min = 0.1f});
    fields("shader", look.shader);
    fields("layers", look.layers);
}

void describe(Fields& fields, Material& material) {
    fields("color", material.color);
    fields("texture", material.texture);
    fields.choice("shading", material.shading, {"lambert", "unlit", "gouraud", "physical"});
    fields("metallic", material.metallic, field::share);
    fields("roughness", material.roughness, field::share);
    fields("emissive", material.emissive);
    fields.choice("alpha", material.alpha, {"auto", "opaque", "mask", "blend"});
    fields("alpha_cutoff", material.alpha_cutoff, field::share);
    fields("double_sided", material.double_sided);
    fields("casts_shadow", material.casts_shadow);
    fields("shader", material.shader);
    describe_uv_mapping(fields, material.uv_transform, material.uv_set);
    describe_texture_map(fields, "metal_rough_map", material.metal_rough_map);
    describe_texture_map(fields, "normal_map", material.normal_map);
    fields("normal_scale", material.normal_scale, field::fine);
    describe_texture_map(fields, "occlusion_map", material.occlusion_map);
    fields("occlusion_strength", material.occlusion_strength, field::share);
    describe_texture_map(fields, "emissive_map", material.emissive_map);
}

void describe(Fields& fields, Environment& environment) {
    fields("sky", environment.sky);
    fields("horizon", environment.horizon);
    fields("ground", environment.ground);
    fields("ambient", environment.ambient);
    field::starting_at(fields, "background", environment.background, environment.horizon);

    // Fog that is endlessly far is no fog.
    const float fog_before = environment.fog_distance == field::infinity ? 0 : environment.fog_distance;
    float fog = fog_before;
    fields("fog_distance", fog, {.step = 2, .min = 0});
    if (fog != fog_before) environment.fog_distance = fog;

    fields("exposure", environment.exposure, field::fine_amount);
    fields("tone_mapping", environment.tone_mapping);
    fields("stars", environment.stars, field::share);
}

} // namespace keel
