#pragma once

#include <keel/math/view.hpp>
#include <keel/scene/node.hpp>

namespace keel {

class Input;

struct FollowOptions {
    vec3 offset{0, 6, 12};        ///< From the target to the camera, in metres: +Z is behind it.
    vec3 aim{0, 0, 0};            ///< From the target to the point that the camera looks at.
    float rate = 5;               ///< How quickly it catches up, per second. See `damp`.
    bool turn_with_target = true; ///< Whether `offset` and `aim` swing round with the target's yaw.
};

/// A node with a lens. It looks along its `forward()`, and its view is the inverse of its world matrix.
class Camera : public Node {
public:
    Camera() = default;
    /// Makes `node` a camera, if it is not one already.
    explicit Camera(Node node);

    Lens& lens() const { return get<Lens>(); }
    /// What it sees in a picture of `size` pixels, `blend` of the way (0..1) from the last tick to this one.
    View view(ivec2 size, float blend = 1) const;

    /// Jumps into place behind `target`, then trails it smoothly. Called again for the same target, it only changes
    /// the options. If the target is destroyed, the camera stays where it is.
    void follow(Node target, const FollowOptions& options = {}) const;
    /// Leaves the camera where it is, to be moved by hand.
    void stop() const;
};

/// Moves every camera that has a rig on by `dt` seconds. `App` calls it after each tick.
/// `size` is that of the whole picture, in pixels.
void update_cameras(Scene& scene, const Input& input, ivec2 size, float dt);

} // namespace keel
