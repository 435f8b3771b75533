#include "inspector/camera_panel.hpp"

#include "core/fail.hpp"
#include "inspector/scene_tree.hpp"

namespace keel {
namespace {

constexpr NumberOptions not_negative{.min = 0};

/// For lengths, whose drag should suit a world in pixels as well as one in metres.
NumberOptions lengths_for(Camera camera, float min = NumberOptions().min) {
    constexpr float steps_up_the_picture = 200;
    return {.step = camera.is_2d() ? camera.lens().height / steps_up_the_picture : NumberOptions().step, .min = min};
}

bool edit_offset(Panel& panel, std::string_view label, vec3& value, Camera camera, float min = NumberOptions().min) {
    if (!camera.is_2d()) return panel.vector(label, value, lengths_for(camera, min));
    vec2 flat(value);
    const bool changed = panel.vector(label, flat, lengths_for(camera, min));
    value = vec3(flat, value.z);
    return changed;
}

void edit_clearance(Panel& panel, std::optional<float>& clearance, Camera camera) {
    if (camera.is_2d()) return;
    if (bool on = clearance.has_value(); panel.checkbox("Above ground", on)) {
        clearance = on ? FollowOptions().clearance : std::nullopt;
    }
    if (clearance) panel.number("Clearance", *clearance, not_negative);
}

void edit_options(Panel& /*panel*/, std::monostate& /*options*/, Camera /*camera*/) {}

void edit_options(Panel& panel, FreeOptions& options, Camera camera) {
    panel.number("Speed", options.speed, lengths_for(camera, 0));
    panel.checkbox("Right button", options.needs_button);
    edit_clearance(panel, options.clearance, camera);
}

void edit_options(Panel& panel, FollowOptions& options, Camera camera) {
    panel.number("Speed", options.rate, not_negative);
    edit_offset(panel, "Offset", options.offset, camera);
    if (!camera.is_2d()) {
        panel.vector("Aim", options.aim);
        panel.checkbox("Turn with it", options.turn_with_target);
    }
    edit_offset(panel, "Dead zone", options.dead_zone, camera, 0);
    panel.number("Look-ahead", options.look_ahead, {.step = 0.01f, .min = 0});
    edit_clearance(panel, options.clearance, camera);
}

void edit_options(Panel& panel, OrbitOptions& options, Camera camera) {
    panel.number("Speed", options.rate, not_negative);
    panel.number("Distance", options.distance, {.min = 0.01f});
    panel.angle("Yaw", options.yaw);
    panel.angle("Pitch", options.pitch, {.step = 0.5f, .min = -89, .max = 89});
    panel.angle("Spin", options.spin);
    edit_offset(panel, "Aim", options.aim, camera);
    edit_clearance(panel, options.clearance, camera);
}

void edit_options(Panel& panel, LockOnOptions& options, Camera camera) {
    panel.number("Speed", options.rate, not_negative);
    if (!camera.is_2d()) panel.vector("Offset", options.offset);
    panel.number("Margin", options.margin, lengths_for(camera, 0));
    edit_clearance(panel, options.clearance, camera);
}

bool edit_tracked(Panel& panel, std::string_view label, Node& node, Node selected) {
    const std::string present = display_name(node);
    const std::string offered = display_name(selected);
    std::vector<std::string_view> names{present};
    if (selected && selected != node) names.emplace_back(offered);
    int index = 0;
    if (!panel.choice(label, index, names)) return false;
    node = selected;
    return true;
}

bool edit_lens(Panel& panel, Lens& lens, Camera camera) {
    bool changed = panel.choice("Lens", lens.projection, {"Perspective", "Orthographic"});
    if (lens.projection == Projection::Perspective) {
        if (changed && lens.near_plane <= 0) lens.near_plane = Lens().near_plane;
        changed |= panel.angle("Field of view", lens.fov, {.step = 0.5f, .min = 1, .max = 179});
    } else {
        changed |= panel.number("Height", lens.height, lengths_for(camera, 1e-3f));
    }
    vec2 planes(lens.near_plane, lens.far_plane);
    changed |= panel.vector("Near, far", planes);
    lens.near_plane = planes.x;
    lens.far_plane = planes.y;
    return changed;
}

/// `spare` is what ticking the box brings back.
template <class Shape>
void edit_bound(Panel& panel, std::string_view label, std::optional<Shape>& bound, std::optional<Shape>& spare,
                const Shape& fresh, Camera camera) {
    if (bound) spare = bound;
    if (bool on = bound.has_value(); panel.checkbox(label, on)) {
        bound = on ? std::optional(spare.value_or(fresh)) : std::nullopt;
    }
    if (!bound) return;
    panel.vector("Min", bound->min, lengths_for(camera));
    panel.vector("Max", bound->max, lengths_for(camera));
}

void edit_bounds(Panel& panel, CameraBounds& bounds, CameraBounds& spare, Camera camera) {
    const vec3 eye = camera.world_position();
    const float reach = camera.is_2d() ? camera.lens().height * 2 : 100;
    const vec2 center(eye.x, camera.is_2d() ? eye.y : eye.z);
    edit_bound(panel, "Keep view in", bounds.area, spare.area, Rect{center - reach, center + reach}, camera);
    if (camera.is_2d() && !bounds.room) return;
    edit_bound(panel, "Keep eye in", bounds.room, spare.room, Box{eye - reach, eye + reach}, camera);
}

} // namespace

bool CameraPanel::edit_rig(Panel& panel, CameraRig& rig, Camera camera, Node selected) {
    const RigOptions before = modes_[rig.options.index()] = rig.options;
    if (rig.subject) subject_ = rig.subject;
    if (rig.target) target_ = rig.target;

    int mode = static_cast<int>(rig.options.index());
    if (panel.choice("Mode", mode, {"By hand", "Free", "Follow", "Orbit", "Lock-on"})) {
        rig = {modes_[mode], subject_ ? subject_ : selected, target_ ? target_ : selected};
    }
    const bool locks_on = std::holds_alternative<LockOnOptions>(rig.options);
    const bool tracks =
        !std::holds_alternative<std::monostate>(rig.options) && !std::holds_alternative<FreeOptions>(rig.options);
    bool changed = tracks && edit_tracked(panel, "Subject", rig.subject, selected);
    changed |= locks_on && edit_tracked(panel, "Target", rig.target, selected);
    std::visit([&](auto& options) { edit_options(panel, options, camera); }, rig.options);

    changed |= rig.options != before;
    if (changed && ((tracks && !rig.subject) || (locks_on && !rig.target))) {
        fail("Select a node in the scene for the camera to track.");
    }
    return changed;
}

void CameraPanel::draw(Panel& panel, Camera camera, Node selected) {
    Lens lens = camera.lens();
    const bool lens_changed = edit_lens(panel, lens, camera);
    panel.heading("Rig");
    CameraRig rig = camera.rig();
    const bool rig_changed = edit_rig(panel, rig, camera, selected);
    panel.heading("Bounds");
    CameraBounds bounds = camera.bounds();
    edit_bounds(panel, bounds, bounds_, camera);

    // A view throws for a lens that is impossible.
    if (lens_changed) camera.lens() = View(mat4(1), lens, {1, 1}).lens();
    if (rig_changed) camera.set_rig(rig);
    if (bounds != camera.bounds()) camera.set_bounds(bounds);
}

} // namespace keel
