#pragma once

#include <keel/input/input.hpp>
#include <keel/inspector/panel.hpp>
#include <keel/math/view.hpp>

#include "editor/document.hpp"

namespace keel {

/// The scene view, as tools see it. Pixels count from the top left of the window.
struct SceneView {
    View view;       ///< At the size of `area`.
    Rect area;       ///< The part of the window that it fills.
    float scale = 1; ///< Pixels for each of the interface's own: 2 on a HiDPI display.

    Ray ray_at(vec2 pixel) const { return view.ray_through(pixel - area.min); }
    std::optional<vec2> pixel_of(vec3 point) const {
        const std::optional<vec2> pixel = view.to_pixel(point);
        return pixel ? std::optional(*pixel + area.min) : std::nullopt;
    }
};

/// The toolbar's settings, which tools share.
struct Snapping {
    bool enabled = false; ///< Holding Control does the opposite.
    float distance = 1;
    Angle angle = degrees(15);
    float scale = 0.1f;
    bool local_axes = false;
};

struct ToolContext {
    Document& document;
    const SceneView& scene_view;
    /// The events that the panels did not take. A press is seen only over the scene view, and its release anywhere.
    const Input& input;
    const Snapping& snapping;
    bool has_pointer = false; ///< Whether the pointer is over the scene view, and the camera is not using it.
    float seconds = 0;        ///< Since the last `update`.
};

/// What the left button does in the scene view. An exception from any of these shows in the status bar.
/// A tool lives no longer than the document that it works on.
class Tool {
public:
    virtual ~Tool() = default;

    /// Called for each press and release in turn, however slow the frames are, and at least once a frame.
    virtual void update(const ToolContext& context) = 0;
    /// Once a frame, with the scene's `draw()` and `hud()`. Nodes of its own, such as a cursor, are Transient.
    virtual void draw(const ToolContext& context) = 0;
    /// Its settings.
    virtual void panel(Panel& /*panel*/, Document& /*document*/) {}
    /// One line for the status bar.
    virtual std::string_view hint() const = 0;
    /// Ends any drag, keeping or undoing what it did, and hides its cursor. Returns whether there was a drag.
    virtual bool stop(Document& document, bool keep) = 0;
};

} // namespace keel
