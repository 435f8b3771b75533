#include <keel/scene/viewport.hpp>

#include "core/fail.hpp"

namespace keel {
namespace {

/// Each edge is rounded by itself, so that neighbours agree on the one that they share.
vec2 nearest_pixel_edge(vec2 fraction, ivec2 picture_size) {
    // Sums such as 1/3 + 1/3 differ in their last bits, which must not decide an edge that lies midway between pixels.
    constexpr float tie_break = 1.0f / 64;
    return glm::floor(glm::clamp(fraction, 0.0f, 1.0f) * vec2(picture_size) + (0.5f + tie_break));
}

} // namespace

Texture blank_texture(ivec2 size) {
    return {Image(size.x, size.y), {.wrap_u = Wrap::Clamp, .wrap_v = Wrap::Clamp}};
}

Rect pixel_area(Node camera, ivec2 picture_size) {
    if (const auto* target = camera.try_get<RenderTarget>()) {
        if (!target->texture) fail("RenderTarget: the camera \"{}\" has no texture to draw into", camera.name());
        picture_size = target->texture.image()->size();
    }
    const auto* viewport = camera.try_get<Viewport>();
    const Rect area = viewport ? viewport->area : Viewport().area;
    if (!is_finite(area.min) || !is_finite(area.max)) fail("Viewport: the area must be finite");
    if (area.min.x > area.max.x || area.min.y > area.max.y) fail("Viewport: the area's min is past its max");
    return {nearest_pixel_edge(area.min, picture_size), nearest_pixel_edge(area.max, picture_size)};
}

} // namespace keel
