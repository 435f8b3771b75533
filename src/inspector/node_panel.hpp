#pragma once

#include <keel/inspector/panel.hpp>
#include <keel/scene/node.hpp>

namespace keel {

/// A node's name, visibility and local transform.
class NodePanel {
public:
    /// Throws for an edit that it has refused.
    void draw(Panel& panel, Node node);

private:
    bool edit_rotation(Panel& panel, quat& rotation);

    // Many sets of angles give one rotation, so those that were typed are kept for as long as it stays the same.
    vec3 degrees_{0};
    quat rotation_ = no_rotation;
    Node node_;
};

} // namespace keel
