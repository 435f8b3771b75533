#pragma once

#include <keel/gameplay/camera.hpp>
#include <keel/inspector/panel.hpp>

#include <array>

namespace keel {

/// A camera's lens, rig and bounds.
class CameraPanel {
public:
    /// Throws for an edit that it has refused.
    void draw(Panel& panel, Camera camera, Node selected);

private:
    using RigOptions = decltype(CameraRig::options);

    bool edit_rig(Panel& panel, CameraRig& rig, Camera camera, Node selected);

    // What each mode and bound last was, so that trying another loses nothing.
    std::array<RigOptions, std::variant_size_v<RigOptions>> modes_{std::monostate(), FreeOptions(), FollowOptions(),
                                                                   OrbitOptions(), LockOnOptions()};
    Node subject_;
    Node target_;
    CameraBounds bounds_;
};

} // namespace keel
