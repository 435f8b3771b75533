#include <keel/scene/sprite.hpp>

#include "editor/view/extents.hpp"
#include "editor/view/view_camera.hpp"
#include "view_bench.hpp"

namespace keel::test {
namespace {

struct ViewCameraBench : ViewBench {
    ViewCameraBench() : view_camera(document.scene) { refresh(); }

    void refresh() { scene_view.view = view_camera.camera().view(size); }
    bool step(float seconds = 0) {
        refresh();
        input.begin_tick();
        const bool has_input = view_camera.update(context(seconds));
        refresh();
        return has_input;
    }
    void frame(const std::vector<Node>& nodes) {
        view_camera.frame(nodes, scene_view.view.aspect());
        refresh();
    }
    void drag_with(MouseButton button, vec2 from, vec2 to) {
        input.move_mouse_to(from);
        input.set_held(button, true);
        EXPECT_TRUE(step());
        input.move_mouse_to(to);
        input.set_held(button, false);
        EXPECT_TRUE(step());
        EXPECT_FALSE(step());
    }
    /// How far the box reaches from the middle of the view, where 1 is its edge.
    float share_filled_by(const Box& box) const {
        float share = 0;
        for (int index = 0; index < 8; ++index) {
            const vec2 offset = glm::abs(pixel(corner_of(box, index)) - scene_view.area.center()) / vec2(size / 2);
            share = std::max({share, offset.x, offset.y});
        }
        return share;
    }
    vec3 eye() const { return view_camera.camera().world_position(); }

    ViewCamera view_camera;
};

TEST(ViewCamera, FramesAnythingFromAPebbleToALandscape) {
    for (const float metres : {0.05f, 1.0f, 40000.0f}) {
        ViewCameraBench bench;
        const Node thing = bench.add_cube(vec3(3 * metres)).set_local_scale(metres);
        EXPECT_FALSE(is_in_level(bench.view_camera.camera()));
        for (int projection = 0; projection < 2; ++projection) {
            bench.frame({});
            EXPECT_NEAR(bench.share_filled_by(thing.world_bounds()), 0.8f, 0.01f);
            EXPECT_TRUE(bench.document.scene.pick(bench.scene_view.view, vec2(ViewBench::size / 2)));
            bench.view_camera.toggle_orthographic();
        }
    }
}

TEST(ViewCamera, ATerrainFillsTheView) {
    ViewCameraBench bench;
    const Node ground = bench.add_ground(0);
    bench.frame({});
    EXPECT_GT(bench.share_filled_by(ground.world_bounds()), 1);
    EXPECT_LT(bench.share_filled_by(Box{{-14, 0, -14}, {14, 0, 14}}), 0.81f);
}

TEST(ViewCamera, FramesALightWhereItIsAndSpritesFlatOn) {
    ViewCameraBench bench;
    bench.frame({bench.document.scene.add(PointLight()).set_local_position({50, 2, 0})});
    EXPECT_EQ(bench.view_camera.pivot(), vec3(50, 2, 0));
    EXPECT_GT(glm::distance(bench.eye(), vec3(50, 2, 0)), 2);
    bench.document.scene.add(Sprite());
    bench.frame({});
    EXPECT_EQ(bench.view_camera.camera().lens().projection, Projection::Orthographic);
    EXPECT_TRUE(is_near(bench.view_camera.camera().forward(), vec3(0, 0, -1)));
    bench.view_camera.look_along({0, -1, 0});
    EXPECT_TRUE(is_near(bench.view_camera.camera().up(), vec3(0, 0, -1)));
}

TEST(ViewCamera, PanAndWheelKeepTheGroundUnderThePointer) {
    for (const bool flat : {false, true}) {
        ViewCameraBench bench;
        bench.add_ground(0);
        if (flat) bench.view_camera.toggle_orthographic();
        bench.refresh();
        const vec3 spot(3, 0, -2);
        const vec2 pointer = bench.pixel(spot) + vec2(-120, 45);
        bench.drag_with(MouseButton::Middle, bench.pixel(spot), pointer);
        EXPECT_TRUE(is_near(bench.pixel(spot), pointer, 0.1f));

        const float width = glm::distance(bench.pixel(spot + vec3(0.01f, 0, 0)), bench.pixel(spot));
        bench.input.feed(WheelEvent{{0, 3}});
        bench.step();
        EXPECT_TRUE(is_near(bench.pixel(spot), pointer, 0.1f));
        EXPECT_NEAR(width / glm::distance(bench.pixel(spot + vec3(0.01f, 0, 0)), bench.pixel(spot)), 0.614f, 0.01f);
    }
}

TEST(ViewCamera, LooksAboutTheEyeAndOrbitsThePivot) {
    ViewCameraBench bench;
    bench.view_camera.look_along({0, 0, -1});
    bench.input.set_held(Key::LeftAlt, true);
    bench.drag_with(MouseButton::Left, {400, 300}, {760, 300});
    EXPECT_TRUE(is_near(bench.eye(), vec3(-12, 0, 0)));
    bench.input.set_held(Key::LeftAlt, false);
    bench.drag_with(MouseButton::Right, {400, 300}, {760, 300});
    EXPECT_TRUE(is_near(bench.eye(), vec3(-12, 0, 0)));
    EXPECT_TRUE(is_near(bench.view_camera.camera().forward(), vec3(0, 0, 1)));
    bench.input.tap(MouseButton::Left);
    EXPECT_FALSE(bench.step()) << "a plain click is the tool's";
}

TEST(ViewCamera, FlightSuitsTheViewAndNotTheFrameRate) {
    const auto flown = [](float metres, int frames) {
        ViewCameraBench bench;
        bench.frame({bench.add_cube({0, 0, 0}).set_local_scale(metres)});
        const vec3 start = bench.eye();
        bench.input.set_held(Key::W, true);
        bench.step(1);
        EXPECT_EQ(bench.eye(), start) << "W is a shortcut until the right button is down";
        bench.input.set_held(MouseButton::Right, true);
        for (int frame = 0; frame < frames; ++frame) bench.step(1.0f / static_cast<float>(frames));
        return glm::dot(bench.eye() - start, bench.view_camera.camera().forward());
    };
    EXPECT_GT(flown(2, 60), 1);
    EXPECT_NEAR(flown(2, 3), flown(2, 60), 1e-3f);
    EXPECT_NEAR(flown(2000, 3) / flown(2, 3), 1000, 1);
}

} // namespace
} // namespace keel::test
