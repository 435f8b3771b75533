#pragma once

#include <keel/app/app.hpp>

namespace keel {

/// A copy of the level that runs in the app's scene for as long as this lives.
class PlaySession {
public:
    /// With no camera in the level, the app's own flies free from where `editing` is.
    PlaySession(App& app, const Scene& level, Camera editing);
    ~PlaySession();
    PlaySession(const PlaySession&) = delete;
    PlaySession& operator=(const PlaySession&) = delete;

private:
    void choose_camera(Camera editing);
    void clear_scene() const;

    App& app_;
    Camera own_camera_;
    CameraRig own_rig_;
    /// The game's own, which were there before.
    std::vector<Node> kept_nodes_;
    std::vector<Node> kept_prototypes_;
};

} // namespace keel
