#pragma once

#include <keel/scene/node.hpp>
#include <keel/visibility/draw_list.hpp>

#include <deque>

namespace keel {

/// One view of a frame, and where it goes.
struct FrameView {
    DrawList list;
    ivec2 corner{0};      ///< Of the view, in pixels from the top left of its picture.
    Texture target{};     ///< Its picture; with none, the frame's own.
    bool is_main = false; ///< Whether it is that of the camera or view that the frame was built for.
};

/// All that one frame shows, in drawing order. Keep one from frame to frame, so that its memory is reused.
/// It borrows from the scene, so draw it before changing the scene.
struct FrameList {
    ivec2 size{1};
    /// Each replaces its own area of its picture. What none covers is black.
    std::deque<FrameView> views;
    PaintList hud;
    const PaintList* panels = nullptr; ///< If set, drawn last.
};

/// Fills `frame` with a picture of `size` pixels: first the visible cameras that have a RenderTarget, then `camera` and
/// the visible cameras that have a Viewport, in their order, and then the HUD. Leaves `frame.panels` as it is.
/// `options.culling_view` applies to `camera` alone.
void build_frame_list(const Scene& scene, Node camera, ivec2 size, FrameList& frame, const CullOptions& options = {});
/// The same with `view`, over the whole picture, in the place of `camera`.
void build_frame_list(const Scene& scene, const View& view, FrameList& frame, const CullOptions& options = {});

} // namespace keel
