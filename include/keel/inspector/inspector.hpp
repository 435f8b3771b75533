#pragma once

#include <keel/gameplay/camera.hpp>
#include <keel/input/event.hpp>
#include <keel/inspector/panel.hpp>
#include <keel/render/renderer.hpp>

#include <functional>
#include <memory>

namespace keel {

struct PaintList;

/// What the panels are told of the frame that they are drawn over.
struct InspectorFrame {
    Camera camera{};       ///< The one whose settings are shown.
    ivec2 size{1280, 720}; ///< In pixels. The panels grow with the picture, so they keep their size on HiDPI.
    FrameStats stats{};    ///< Of the frame before.
    double seconds = 0;    ///< That the frame before took. Zero if there was none.
    std::string_view device{};
    CullOptions* culling = nullptr; ///< What the Culling panel edits. Without it there is no such panel.
};

/// Panels down the sides of the picture that show a scene and edit it live: frame statistics, the tree, the selected
/// node, the camera, culling, and your own. `App::inspector()` has one, which F1 opens and closes.
/// Use all inspectors from one thread.
class Inspector {
public:
    Inspector();
    ~Inspector();
    Inspector(const Inspector&) = delete;
    Inspector& operator=(const Inspector&) = delete;

    Inspector& show(bool shown = true);
    bool is_shown() const;

    /// Shows a node's settings, and opens the tree at it. `Node()` selects nothing.
    Inspector& select(Node node);
    /// No node once it is destroyed.
    Node selected() const;

    /// Adds a panel of your own, or replaces the one with this title. While it is open, `rows` is called at least once
    /// a frame, between ticks. An exception from it is shown in the panel, and ends nothing.
    Inspector& add_panel(std::string_view title, std::function<void(Panel&)> rows);
    Inspector& remove_panel(std::string_view title);

    // For a loop of your own. `App` calls these.

    /// Whether the panels take this event, so that the game must not see it. They never take the release of something
    /// whose press they let by.
    bool take(const InputEvent& event);
    /// Whether a field is being typed in.
    bool wants_text() const;
    /// Acts on the events so far, and lays the panels out. Null while they are hidden; good until the next call.
    const PaintList* draw(Scene& scene, const InspectorFrame& frame);
    /// Call it after `draw`, in place of `build_frame_list`, for the Culling panel's overlays and frozen view.
    void build_frame(const Scene& scene, Camera camera, ivec2 size, FrameList& frame, const CullOptions& options = {});

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace keel
