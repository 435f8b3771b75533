#pragma once

#include <keel/inspector/panel.hpp>
#include <keel/scene/scene.hpp>

#include <filesystem>
#include <functional>

namespace keel {

/// All that a node has, edited in place. With no action of the user's it changes nothing.
class Properties {
public:
    Properties();
    ~Properties();

    /// An edit that is not allowed changes nothing, and the panel says why.
    void draw(Panel& panel, Node node);

    // The same in two parts, for panels over a running game, whose camera must not be removed.

    void draw_all_but_camera(Panel& panel, Node node);
    /// A rig that needs a node is offered `selected`.
    void draw_camera(Panel& panel, Node camera, Node selected);

    /// The pictures that a texture can be chosen from. Without it, a path can still be typed.
    std::function<std::vector<std::filesystem::path>()> list_images;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

void edit_environment(Panel& panel, Environment& environment);

} // namespace keel
