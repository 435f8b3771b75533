#pragma once

#include <keel/gameplay/camera.hpp>

#include "editor/tool.hpp"
#include "editor/view/button_drag.hpp"

namespace keel {

/// The Transient camera that the scene view looks through. The right button looks around and flies, the middle one
/// pans, Alt with the left one orbits, and the wheel dollies toward what is under the pointer.
class ViewCamera {
public:
    explicit ViewCamera(Scene& scene);

    Camera camera() const { return camera_; }
    /// Call it as often as `Tool::update`. Returns whether it has the pointer and the keys.
    bool update(const ToolContext& context);

    /// Fits the nodes into a view of this width over height, without turning. With none, it shows the whole level from
    /// three quarters, or flat on if that has only sprites. An orthographic view never turns.
    void frame(std::span<const Node> nodes, float aspect);
    /// Turns about the pivot. A zero direction does nothing.
    void look_along(vec3 direction);
    /// Things at the pivot keep their size.
    void toggle_orthographic();
    /// The point in the middle of the view that it orbits.
    vec3 pivot() const { return pivot_; }

private:
    enum class Motion { Look, Pan, Orbit };

    void begin_drag(const ToolContext& context);
    void continue_drag(const ToolContext& context);
    void turn(vec2 motion);
    void fly(const ToolContext& context);
    void dolly(const SceneView& scene_view, vec2 pixel, float notches);
    void fit(const Box& bounds, float aspect);
    /// Of the surface at a pixel of the view, within reason.
    std::optional<float> depth_at(const View& view, vec2 pixel) const;
    void set_pivot_depth(float depth);
    bool is_orthographic() const { return camera_.lens().projection == Projection::Orthographic; }
    quat rotation() const { return to_rotation({yaw_, pitch_, {}}); }
    vec3 forward() const { return rotation() * vec3(0, 0, -1); }
    vec3 eye() const { return pivot_ - forward() * distance_; }
    void place();

    Camera camera_;
    vec3 pivot_{0};
    float distance_ = 12; ///< From the eye to the pivot. It also sets the height of an orthographic view.
    Angle yaw_;
    Angle pitch_;
    float reach_ = 0;        ///< The size of the largest thing that has been framed.
    float speed_factor_ = 1; ///< Set by the wheel in flight.
    std::optional<ButtonDrag> drag_;
    Motion motion_ = Motion::Look;
    float drag_depth_ = 1; ///< Of what was in view when the drag began, which sets its speed.
};

} // namespace keel
