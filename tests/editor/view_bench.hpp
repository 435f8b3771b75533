#pragma once

#include <keel/assets/primitives.hpp>
#include <keel/terrain/terrain.hpp>

#include "editor/edits.hpp"
#include "editor/view/gizmo_frame.hpp"
#include "support/near.hpp"

namespace keel::test {

/// A document in a scene view that is off the window's corner, and a hand on the mouse.
struct ViewBench {
    static constexpr ivec2 size{800, 600};
    static constexpr vec2 corner{200, 40};

    explicit ViewBench(std::unique_ptr<Tool> first_tool = nullptr) : tool(std::move(first_tool)) {
        look({6, 8, 12}, {0, 0, 0});
    }

    void look(vec3 eye, vec3 target, const Lens& lens = {}) {
        scene_view = {View::looking_at(eye, target, size, lens), Rect::at(corner, size)};
    }
    ToolContext context(float seconds = 0) { return {document, scene_view, input, snapping, true, seconds}; }
    vec2 pixel(vec3 point) const { return scene_view.pixel_of(point).value(); }

    /// The pixel that is at `offset` from the pivot of a gizmo, in the gizmo's lengths.
    vec2 on_gizmo(vec3 pivot, vec3 offset) const {
        return pixel(pivot) + GizmoFrame::seen_in(scene_view, pivot, mat3(1))->project(offset) * scene_view.scale;
    }

    /// Hands the tool all that is queued, and has it draw.
    void tick() {
        do {
            input.begin_tick();
            tool->update(context());
        } while (!input.events().empty());
        document.scene.begin_frame();
        tool->draw(context());
    }
    void move_to(vec2 to) {
        input.move_mouse_to(to);
        tick();
    }
    void press(vec2 at) {
        input.move_mouse_to(at);
        input.set_held(MouseButton::Left, true);
        tick();
    }
    void release() {
        input.set_held(MouseButton::Left, false);
        tick();
    }
    void click(vec2 at) {
        press(at);
        release();
    }
    void drag(vec2 from, vec2 to) {
        press(from);
        move_to((from + to) / 2.0f + 7.0f);
        move_to(to);
        release();
    }

    Node add_cube(vec3 position) { return document.scene.add(box()).set_local_position(position); }
    /// 40 m square, and `height + slope * x` high.
    Node add_ground(float height, float slope = 0) {
        const float west = height - 20 * slope;
        const float east = height + 20 * slope;
        return document.scene.add(Terrain({2, 2}, std::array{west, east, west, east}, vec2(40)));
    }

    Document document;
    SceneView scene_view;
    Input input;
    Snapping snapping;
    std::unique_ptr<Tool> tool;
};

} // namespace keel::test
