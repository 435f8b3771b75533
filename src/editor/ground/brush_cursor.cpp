#include "editor/ground/brush_cursor.hpp"

#include <keel/core/parallel.hpp>
#include <keel/scene/water.hpp>

#include <bit>
#include <numbers>

namespace keel {
namespace {

/// Between the outline and the texture's edge, for the outline's own width and its dark rim.
constexpr float cursor_margin_texels = 6;

float cursor_radius_texels(int side) {
    return static_cast<float>(side) / 2 - cursor_margin_texels;
}

/// How much of a texel, `gap` texels from the middle of a line, the line covers.
float cursor_line_cover(float gap, float half_width) {
    return std::clamp(half_width + 0.5f - std::abs(gap), 0.0f, 1.0f);
}

/// The share of the brush's effect that this place takes, as in the brush itself.
float cursor_weight(const CursorPattern& pattern, vec2 place) {
    const auto fade = [&](float distance) {
        return glm::smoothstep(0.0f, std::max(pattern.falloff, 1e-3f), 1 - std::abs(distance));
    };
    const float weight = pattern.is_square ? fade(place.x) * fade(place.y) : fade(glm::length(place));
    return pattern.image && weight > 0 ? weight * pattern.image->at(place) : weight;
}

bool is_on_cursor_dash(const CursorPattern& pattern, vec2 offset, float ring_radius) {
    constexpr float period = 16;
    constexpr float drawn_share = 0.6f;
    if (pattern.is_square) {
        return glm::fract(std::min(std::abs(offset.x), std::abs(offset.y)) / period + drawn_share / 2) < drawn_share;
    }
    constexpr float turn = 2 * std::numbers::pi_v<float>;
    return glm::fract(std::atan2(offset.y, offset.x) / turn * std::ceil(turn * ring_radius / period)) < drawn_share;
}

/// White, which takes the tint, over a dark rim that keeps it clear on any ground.
Pixel cursor_texel(const CursorPattern& pattern, vec2 offset, float radius) {
    constexpr float outline_half_width = 1.6f;
    constexpr float inner_half_width = 1;
    constexpr float dot_radius = 2.6f;
    constexpr float rim_width = 1.6f;
    constexpr float rim_opacity = 0.45f;
    const float fill_opacity = pattern.image ? 0.5f : 0.1f;

    const float from_center = glm::length(offset);
    const float distance = pattern.is_square ? std::max(std::abs(offset.x), std::abs(offset.y)) : from_center;
    const auto marks = [&](float extra) {
        return std::max(cursor_line_cover(distance - radius, outline_half_width + extra),
                        cursor_line_cover(from_center, dot_radius + extra));
    };
    float light = std::max(marks(0), cursor_weight(pattern, offset / radius) * fill_opacity);
    const float inner_radius = radius * (1 - pattern.falloff);
    const float inner = pattern.image ? 0 : cursor_line_cover(distance - inner_radius, inner_half_width);
    if (inner > light && is_on_cursor_dash(pattern, offset, inner_radius)) light = inner;

    const float opacity = light + (1 - light) * marks(rim_width) * rim_opacity;
    if (opacity == 0) return {0, 0, 0, 0};
    // The square root is near enough to the sRGB curve for an edge.
    const auto grey = static_cast<uint8_t>(std::sqrt(light / opacity) * 255);
    return {grey, grey, grey, static_cast<uint8_t>(opacity * 255)};
}

Texture make_cursor_texture(const CursorPattern& pattern, int side) {
    constexpr size_t rows_per_task = 32;
    Image image(side, side);
    const std::span<Pixel> texels = image.pixels();
    const float middle = static_cast<float>(side - 1) / 2;
    parallel_for(side, rows_per_task, [&](size_t first, size_t last) {
        for (size_t y = first; y < last; ++y) {
            for (int x = 0; x < side; ++x) {
                texels[y * side + x] = cursor_texel(pattern, vec2(x, y) - middle, cursor_radius_texels(side));
            }
        }
    });
    return {std::move(image)};
}

int cursor_side_for(const SceneView& scene_view, vec3 point, float radius) {
    constexpr float smallest = 32;
    constexpr float largest = 1024;
    const auto center = scene_view.pixel_of(point);
    const auto edge = scene_view.pixel_of(point + vec3(scene_view.view.camera_matrix()[0]) * radius);
    const float across = center && edge ? 2 * glm::distance(*center, *edge) / scene_view.scale : largest;
    return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::clamp(across, smallest, largest))));
}

} // namespace

void BrushCursor::show(Scene& scene, const SceneView& scene_view, vec3 point, float radius, const CursorLook& look) {
    if (!node_) {
        node_ = scene.add("Brush cursor");
        node_.attach(Transient());
    }
    if (look.pattern != pattern_) textures_.clear();
    pattern_ = look.pattern;
    const int side = cursor_side_for(scene_view, point, radius);
    Texture& texture = textures_[side];
    if (!texture) texture = make_cursor_texture(pattern_, side);

    // Deep water would hide the part that reaches past the shore.
    const std::optional<float> water = water_height(scene, point.x, point.z);
    const bool may_reach_water = water && *water > point.y - radius;
    const Decal decal{.texture = texture,
                      .half_size = radius * static_cast<float>(side) / 2 / cursor_radius_texels(side),
                      .rotation = look.rotation,
                      .tint = look.tint,
                      .layers = may_reach_water ? all_layers : 0};
    // The newest decal is drawn over the others.
    node_.detach<Decal>();
    node_.set_local_position(point).teleport().attach(decal);
}

void BrushCursor::hide() {
    if (node_) node_.detach<Decal>();
}

} // namespace keel
