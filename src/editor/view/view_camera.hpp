#pragma once

#include <keel/gameplay/camera.hpp>

#include "editor/tool.hpp"

namespace keel {

/// The Transient camera that the scene view looks through. The right button looks around and flies, the middle one
/// pans, Alt with the left one orbits, and the wheel dollies toward what is under the pointer.
class ViewCamera {
public:
    explicit ViewCamera(Scene& scene);

    Camera camera() const { return camera_; }
    /// Call it as often as `Tool::update`, with `has_pointer` set if the pointer is over the scene view. Returns
    /// whether it has the pointer and the keys.
    bool update(const ToolContext& context);

    /// Fits the nodes into a view of this width over height, or the whole level if there are none.
    void frame(std::span<const Node> nodes, float aspect);
    /// Turns about the pivot. A zero direction does nothing.
    void look_along(vec3 direction);
    /// Things at the pivot keep their size.
    void toggle_orthographic();
    /// The point in the middle of the view that it orbits.
    vec3 pivot() const { return pivot_; }

private:
    enum class Drag { None, Look, Pan, Orbit };

    void begin_drag(const ToolContext& context);
    void turn(vec2 motion);
    void look(const ToolContext& context, vec2 motion);
    void fly(const ToolContext& context);
    void pan(const SceneView& scene_view, vec2 motion);
    void dolly(const SceneView& scene_view, vec2 pixel, float notches);
    std::optional<float> depth_at(const SceneView& scene_view, vec2 pixel) const;
    void set_pivot_depth(float depth);
    bool is_orthographic() const;
    quat rotation() const;
    vec3 forward() const;
    vec3 eye() const;
    void place();

    Camera camera_;
    vec3 pivot_{0};
    float distance_ = 12; ///< From the eye to the pivot. It also sets the height of an orthographic view.
    Angle yaw_;
    Angle pitch_;
    float reach_ = 0;        ///< The radius of the largest thing that has been framed.
    float speed_factor_ = 1; ///< Set by the wheel in flight.
    float drag_depth_ = 1;   ///< Of what was under the pointer when the drag began.
    Drag drag_ = Drag::None;
    vec2 last_pointer_{0};
};

} // namespace keel
