#pragma once

#include <keel/gameplay/camera.hpp>
#include <keel/input/input.hpp>
#include <keel/scene/scene.hpp>

namespace keel {

/// A free camera outside the game's scene, with input of its own, so that flying it disturbs nothing.
class FlyCamera {
public:
    /// It starts where `start` is, with its lens.
    explicit FlyCamera(Camera start);

    /// Whether it takes the event, which it does while the right button is held.
    bool take(const InputEvent& event);
    /// Moves it by the events so far.
    View advance(ivec2 size, float seconds);

    float speed = 30;

private:
    Scene scene_;
    Camera camera_{scene_.add()};
    Input input_;
    bool is_flying_ = false;
};

} // namespace keel
