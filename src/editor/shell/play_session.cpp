#include "editor/shell/play_session.hpp"

#include <keel/core/log.hpp>
#include <keel/gameplay/components.hpp>
#include <keel/scene/audio.hpp>
#include <keel/scene/viewport.hpp>

#include "gameplay/clearing.hpp"
#include "level/scene_copy.hpp"

namespace keel {
namespace {

void destroy_tops_but(Scene& scene, std::span<const Node> kept) {
    clear_scene_but(scene, [kept](Node node) { return std::ranges::find(kept, node) != kept.end(); });
}

} // namespace

PlaySession::PlaySession(App& app, const Scene& level, Camera editing)
    : app_(app), own_camera_(app.camera()), kept_prototypes_(app.scene().prototypes().top_nodes()) {
    Scene& scene = app.scene();
    if (own_camera_) own_rig_ = own_camera_.rig();
    for (const Node node : scene.top_nodes()) {
        if (node.try_get<Transient>()) kept_nodes_.push_back(node);
    }
    clear_scene();
    copy_level(level, scene);
    choose_camera(editing);
    app.input().feed(FocusLostEvent());
}

PlaySession::~PlaySession() {
    // The behaviours' `destroy` hooks are the game's code, and must not take unsaved work with them.
    try {
        app_.levels().cancel_switch();
        app_.set_paused(false);
        clear_scene();
        destroy_tops_but(app_.scene().prototypes(), kept_prototypes_);
        app_.audio().stop_sounds();
        app_.audio().stop_music();
        app_.input().capture_mouse(false);
        if (own_camera_) app_.set_camera(own_camera_.set_rig(own_rig_));
    } catch (const std::exception& error) {
        log_warning(error.what());
    }
}

void PlaySession::choose_camera(Camera editing) {
    Node chosen;
    app_.scene().each<Lens>([&](Node node, const Lens&) {
        const bool is_for_screen = node.is_visible() && !node.try_get<Viewport>() && !node.try_get<RenderTarget>();
        if (!chosen && is_for_screen && !node.try_get<Transient>()) chosen = node;
    });
    if (!chosen) {
        if (!own_camera_) {
            own_camera_ = Camera(app_.scene().add("camera"));
            own_camera_.attach(Transient());
            kept_nodes_.push_back(own_camera_);
        }
        own_camera_.lens() = editing.lens();
        chosen = own_camera_.fly().set_local_transform(editing.local_transform()).teleport();
    }
    app_.set_camera(Camera(chosen));
}

void PlaySession::clear_scene() const {
    for (const Node node : kept_nodes_) {
        if (node && node.parent()) node.set_parent({}, Keep::Local);
    }
    destroy_tops_but(app_.scene(), kept_nodes_);
}

} // namespace keel
