#pragma once

#include <keel/assets/texture.hpp>
#include <keel/gameplay/camera_rigs.hpp>
#include <keel/math/view.hpp>

namespace keel {

class Input;

/// Where a camera may go, under any rig or none.
struct CameraBounds {
    /// All that the camera sees of the world's plane stays inside this, and is centred on it where it is wider.
    /// The plane is XY for a 2D camera, and otherwise the ground: (x, z). Ground that lies within 10 degrees of the
    /// horizon does not count as seen.
    std::optional<Rect> area{};
    float level = 0; ///< The height of the ground.
    /// The camera itself stays inside this.
    std::optional<Box> room{};

    bool operator==(const CameraBounds&) const = default;
};

struct ShakeOptions {
    float strength = 0.03f; ///< The farthest that it throws the view, as a fraction of the picture's height: 0..1.
    float seconds = 0.5f;   ///< Until it has died away.
    float frequency = 14;   ///< Swings a second.
};

/// A node with a lens. It looks along its `forward()`, and its view is the inverse of its world matrix.
/// Setters return the handle, so that they chain. An impossible value throws and changes nothing.
class Camera : public Node {
public:
    Camera() = default;
    /// Makes `node` a camera, if it is not one already.
    explicit Camera(Node node);

    Lens& lens() const { return get<Lens>(); }

    // 2D

    /// Makes it an orthographic camera over the XY plane, centred on the origin, that shows `height` metres from
    /// bottom to top at zoom 1. It sees every Z within -1000..1000, and its rigs and bounds work in that plane.
    Camera set_2d(float height = 10) const;
    /// Whether `set_2d` was called, and the lens is still orthographic.
    bool is_2d() const;
    /// At 2, things look twice as large. It sets the height of an orthographic lens.
    Camera set_zoom(float zoom) const;
    float zoom() const;

    // Rigs. Calling one again for the same nodes only changes its options, which ease in.
    // If a node that it needs is destroyed, the camera stays where it is.

    Camera fly(const FreeOptions& options = {}) const { return set_rig({options}); }
    Camera follow(Node target, const FollowOptions& options = {}) const { return set_rig({options, target}); }
    Camera orbit(Node target, const OrbitOptions& options = {}) const { return set_rig({options, target}); }
    Camera lock_on(Node player, Node target, const LockOnOptions& options = {}) const {
        return set_rig({options, player, target});
    }
    /// Leaves the camera where it is, to be moved by hand.
    Camera stop() const { return set_rig({}); }
    Camera set_rig(const CameraRig& rig) const;
    CameraRig rig() const;
    /// Ends any blend and lag, as after a respawn: the next tick jumps into place.
    Camera cut() const;

    /// Keeps the whole view inside `area`. See `CameraBounds`.
    Camera keep_inside(const Rect& area) const { return set_bounds({.area = area}); }
    /// `{}` lifts them.
    Camera set_bounds(const CameraBounds& bounds) const;
    CameraBounds bounds() const;

    /// Shakes the view, within the bounds; the node's pose is untouched. Of two shakes, the stronger goes on.
    Camera shake(const ShakeOptions& options = {}) const;

    // Where it is drawn

    /// Draws it in a part of the picture, given in fractions from the top left: `{{0.5f, 0}, {1, 1}}` is the right
    /// half.
    Camera show_in(const Rect& area) const;
    /// Draws it each frame into a texture of `size` pixels, for a material, a sprite or the HUD.
    Texture render_to(ivec2 size) const;

    // `size` is that of the whole picture, `App::size()`, and pixels count from the whole picture's top left corner.

    /// What it sees, at the size of its viewport or texture, `blend` of the way (0..1) from the last tick to this one.
    View view(ivec2 size, float blend = 1) const;
    Ray screen_to_ray(vec2 pixel, ivec2 size, float blend = 1) const;
    /// Nothing for a point behind a perspective camera.
    std::optional<vec2> world_to_screen(vec3 point, ivec2 size, float blend = 1) const;
    /// The point of the XY plane under a pixel. For a ray that never meets the plane, the one nearest its start.
    vec2 screen_to_world_2d(vec2 pixel, ivec2 size, float blend = 1) const;
};

/// Moves every camera on by `dt` seconds: its rig, blend, bounds and shake. `App` calls it after each tick.
/// `size` is that of the whole picture, in pixels.
void update_cameras(Scene& scene, const Input& input, ivec2 size, float dt);

} // namespace keel
