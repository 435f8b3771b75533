#pragma once

#include <keel/inspector/inspector.hpp>
#include <keel/scene/paint_list.hpp>
#include <keel/scene/scene.hpp>

#include "support/errors.hpp"
#include "support/near.hpp"

namespace keel::test {

/// An open inspector at 1280 x 720, worked with events as a window gives them.
class Desk : public ::testing::Test {
protected:
    static constexpr vec2 middle{640, 360};

    Desk() { inspector.show(); }

    /// In the `row`th line of widgets of the top right panel, `across` (0..1) its widgets' width.
    static vec2 right_row(int row, float across = 0.5f) { return {1106 + 158 * across, 43 + 22 * row}; }

    const PaintList& draw() { return *inspector.draw(scene, {.camera = camera, .size = size}); }
    bool point_at(vec2 pixel) { return inspector.take(MouseMoveEvent{.position = pixel}); }
    bool button(bool down) { return inspector.take(MouseButtonEvent{MouseButton::Left, down}); }
    bool key(Key which, bool down) { return inspector.take(KeyEvent{which, down}); }

    void click(vec2 pixel) {
        draw();
        point_at(pixel);
        button(true);
        button(false);
        draw();
    }
    void type_at(vec2 pixel, const std::string& text) {
        click(pixel);
        EXPECT_TRUE(inspector.wants_text());
        inspector.take(TextEvent{text});
        key(Key::Enter, true);
        key(Key::Enter, false);
        draw();
    }

    Scene scene;
    Camera camera{scene.add("camera")};
    Inspector inspector;
    ivec2 size{1280, 720};
};

} // namespace keel::test
