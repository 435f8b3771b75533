#pragma once

#include <keel/assets/texture.hpp>
#include <keel/math/shapes.hpp>
#include <keel/scene/node.hpp>

namespace keel {

/// Attached to a camera, shows it in a part of the picture for as long as its node is visible.
struct Viewport {
    /// In fractions of the picture, from its top left corner. What lies outside 0..1 is cut off.
    Rect area{{0, 0}, {1, 1}};
    /// Higher is drawn later, and so on top. Among equals the app's camera is first, then the oldest Viewport.
    int order = 0;
};

/// Attached to a camera, makes it draw into `texture` and not onto the screen, before each frame in which its node is
/// visible. Every copy of the texture then shows that picture; `Texture::image()` keeps the pixels that it began with.
/// Until it is drawn in a frame, the texture shows those pixels: to its own camera, and while that camera is hidden.
struct RenderTarget {
    Texture texture{};
};

/// A new black texture of `size` pixels, clamped at its edges, for a RenderTarget.
Texture blank_texture(ivec2 size);

/// The whole pixels that `camera` fills, from the top left of a picture of `picture_size`: all of it without a
/// Viewport. Areas that share an edge in fractions share it exactly in pixels. The area may be empty.
/// The picture of a camera with a RenderTarget is its texture, whatever `picture_size` is.
/// Throws for an area that is not finite or is inside out, or a RenderTarget with no texture.
Rect pixel_area(Node camera, ivec2 picture_size);

} // namespace keel
