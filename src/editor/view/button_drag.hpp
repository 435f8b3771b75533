#pragma once

#include <keel/input/input.hpp>
#include <keel/math/types.hpp>

namespace keel {

struct ModifierKeys {
    bool shift = false;
    bool control = false;
    bool alt = false;
};

/// Follows a mouse button from its press to its release. It reads the events in order, so that a whole drag within one
/// slow frame ends where the button came up, with the keys that were down then.
class ButtonDrag {
public:
    /// In the tick of the press. `scale` is the SceneView's.
    ButtonDrag(const Input& input, MouseButton button, float scale);

    /// Call it once in each tick, that of the press included. Returns whether the button is still down.
    bool follow(const Input& input);

    vec2 start() const { return start_; }
    vec2 pointer() const { return pointer_; }
    ModifierKeys keys() const { return keys_; }
    /// Whether the pointer has ever strayed further than it does in a click.
    bool has_moved() const { return has_moved_; }

private:
    MouseButton button_;
    vec2 start_;
    vec2 pointer_;
    float click_slack_;
    size_t next_event_;
    ModifierKeys keys_;
    bool has_moved_ = false;
};

} // namespace keel
