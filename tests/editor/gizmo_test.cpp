#include <keel/gameplay/steering.hpp>
#include <keel/math/random.hpp>

#include "view_bench.hpp"

namespace keel::test {
namespace {

struct GizmoBench : ViewBench {
    explicit GizmoBench(Gizmo gizmo, vec3 position = vec3(0))
        : ViewBench(make_transform_tool(gizmo)), cube(add_cube(position)) {
        document.selection = {cube};
    }

    /// Takes the point of a handle that is at `grip` from the pivot to where it would be after `travel`.
    void carry(vec3 pivot, vec3 grip, vec3 travel) { drag(pixel(pivot + grip), pixel(pivot + grip + travel)); }

    void turn(vec3 pivot, vec3 axis, vec3 grip, Angle angle) {
        const vec3 start = normalized(grip) * gizmo_ring_radius;
        press(on_gizmo(pivot, start));
        for (const float share : {0.25f, 0.5f, 0.75f, 1.0f})
            move_to(on_gizmo(pivot, rotation_about(axis, angle * share) * start));
        release();
    }

    Node cube;
};

TEST(MoveGizmo, AnArrowMovesAlongItsAxisAsOneStep) {
    GizmoBench bench(Gizmo::Move, {0.3f, 0.7f, 0.1f});
    bench.carry({0.3f, 0.7f, 0.1f}, {1.5f, 0, 0}, {3, 0, 0});
    EXPECT_NEAR(bench.cube.local_position().x, 3.3f, 1e-3f);
    EXPECT_EQ(bench.cube.local_position().y, 0.7f);
    EXPECT_EQ(bench.cube.local_position().z, 0.1f);
    EXPECT_EQ(bench.document.history.undo_label(), "Move");
    EXPECT_TRUE(bench.document.history.undo());
    EXPECT_EQ(bench.cube.local_position(), vec3(0.3f, 0.7f, 0.1f));
    EXPECT_FALSE(bench.document.history.undo());
}

TEST(MoveGizmo, ASquareMovesInItsPlane) {
    GizmoBench bench(Gizmo::Move);
    bench.carry({0, 0, 0}, {1, 0, 1}, {-4, 0, 2});
    EXPECT_TRUE(is_near(bench.cube.local_position(), vec3(-4, 0, 2), 1e-3f));
}

TEST(MoveGizmo, SnapsToRoundPlacesAndControlInvertsIt) {
    GizmoBench bench(Gizmo::Move, {0.33f, 0.25f, 0});
    bench.snapping.distance = 0.1f;
    bench.input.set_held(Key::LeftControl, true);
    bench.carry(bench.cube.local_position(), {1.5f, 0, 0}, {0.58f, 0, 0});
    EXPECT_EQ(bench.cube.local_position(), vec3(0.9f, 0.25f, 0));
    bench.snapping.enabled = true;
    bench.carry(bench.cube.local_position(), {1.5f, 0, 0}, {0.55f, 0, 0});
    EXPECT_NEAR(bench.cube.local_position().x, 1.45f, 1e-3f);
}

TEST(MoveGizmo, FollowsLocalAxesUnderATurnedScaledMirror) {
    GizmoBench bench(Gizmo::Move);
    const Node parent = bench.document.scene.add().turn(30_deg).set_local_scale({2, -3, 0.5f});
    bench.cube.set_parent(parent, Keep::Local);
    bench.carry({0, 0, 0}, {0, 1.5f, 0}, {0, 2, 0});
    EXPECT_TRUE(is_near(bench.cube.world_position(), vec3(0, 2, 0), 1e-3f));
    bench.snapping.local_axes = true;
    const vec3 back = -bench.cube.forward();
    bench.carry({0, 2, 0}, back * 1.5f, back * 2.0f);
    EXPECT_TRUE(is_near(bench.cube.world_position(), vec3(0, 2, 0) + back * 2.0f, 1e-3f));
}

TEST(MoveGizmo, TheMiddleRestsTheSelectionOnOtherSurfaces) {
    GizmoBench bench(Gizmo::Move, {0, 4, 0});
    bench.add_ground(1, 0.1f);
    bench.drag(bench.pixel({0, 4, 0}), bench.pixel({3, 1.3f, 2}));
    EXPECT_TRUE(is_near(bench.cube.world_position(), vec3(3, 1.8f, 2), 1e-3f));
    // The cube is in front of this point.
    bench.drag(bench.pixel({3, 1.8f, 2}), bench.pixel({3, 1.3f, 1.8f}));
    EXPECT_TRUE(is_near(bench.cube.world_position(), vec3(3, 1.8f, 1.8f), 1e-3f));
}

TEST(MoveGizmo, InAFlatViewKeepsDepthAndHidesTheAxisThatPointsAtTheEye) {
    GizmoBench bench(Gizmo::Move, {0, 0, 2.5f});
    bench.look({0, 0, 50}, {0, 0, 0}, {.projection = Projection::Orthographic, .height = 12});
    const std::vector handles = GizmoFrame::seen_in(bench.scene_view, {0, 0, 2.5f}, mat3(1))->handles(Gizmo::Move);
    EXPECT_EQ(handles.size(), 4U) << "two arrows, their square and the middle";
    bench.snapping.enabled = true;
    bench.carry({0, 0, 2.5f}, {0, 0, 0}, {2.2f, -0.9f, 0});
    EXPECT_EQ(bench.cube.local_position(), vec3(2, -1, 2.5f));
}

TEST(MoveGizmo, AClickOrACancelledDragChangesNothing) {
    GizmoBench bench(Gizmo::Move, {0.3f, 0, 0});
    bench.snapping.enabled = true;
    const uint64_t state = bench.document.history.state();
    bench.click(bench.pixel({2, 0, 0}));
    bench.press(bench.pixel({2, 0, 0}));
    bench.move_to(bench.pixel({5, 0, 0}));
    EXPECT_EQ(bench.cube.local_position().x, 3);
    EXPECT_TRUE(bench.tool->stop(bench.document, false));
    bench.move_to(bench.pixel({6, 0, 0}));
    bench.release();
    EXPECT_EQ(bench.cube.local_position().x, 0.3f);
    EXPECT_EQ(bench.document.history.state(), state);
    EXPECT_EQ(bench.document.selection, std::vector{bench.cube});
    EXPECT_FALSE(bench.tool->stop(bench.document, false));
}

TEST(MoveGizmo, AWholeDragInOneFrameEndsWhereTheButtonCameUp) {
    GizmoBench bench(Gizmo::Move);
    bench.input.move_mouse_to(bench.pixel({1.5f, 0, 0}));
    bench.input.set_held(MouseButton::Left, true);
    bench.input.move_mouse_to(bench.pixel({3.5f, 0, 0}));
    bench.input.set_held(MouseButton::Left, false);
    bench.move_to(bench.pixel({6, 0, 0}));
    EXPECT_NEAR(bench.cube.local_position().x, 2, 1e-3f);
}

TEST(MoveGizmo, TakesARouteAlongOverTheGround) {
    GizmoBench bench(Gizmo::Move);
    bench.add_ground(0, 0.25f);
    const std::vector<vec3> points{{4, 1, 0}, {0, 6, 3}};
    bench.cube.attach(Route{points});
    bench.snapping.enabled = true;
    bench.carry({0, 0, 0}, {1.5f, 0, 0}, {4, 0, 0});
    EXPECT_TRUE(is_near(bench.cube.get<Route>().points[0], vec3(8, 2, 0)));
    EXPECT_EQ(bench.cube.get<Route>().points[1], vec3(4, 6, 3));
    bench.document.history.undo();
    EXPECT_EQ(bench.cube.get<Route>().points, points);
    EXPECT_EQ(bench.cube.local_position(), vec3(0));
}

TEST(RotateGizmo, TurnsSeveralAboutTheirCentrePastHalfATurn) {
    GizmoBench bench(Gizmo::Rotate, {2, 0, 0});
    const Node other = bench.add_cube({-2, 0, 0});
    bench.document.selection.push_back(other);
    bench.snapping.enabled = true;
    bench.turn({0, 0, 0}, {0, 1, 0}, {1, 0, 1}, 266_deg);
    EXPECT_TRUE(is_near(bench.cube.world_position(), vec3(0, 0, 2)));
    EXPECT_TRUE(is_near(other.world_position(), vec3(0, 0, -2)));
    EXPECT_TRUE(is_near(other.forward(), vec3(1, 0, 0)));
}

TEST(RotateGizmo, TurnsWithThePointerUnderAMirrorAndLeavesItsOwnRoute) {
    GizmoBench bench(Gizmo::Rotate);
    bench.cube.set_parent(bench.document.scene.add().rotate({1, 0, 0}, 40_deg).set_local_scale({-2, 2, 2}),
                          Keep::Local);
    bench.cube.attach(Route{{{3, 0, 0}}});
    const mat4 before = bench.cube.world_matrix();
    bench.turn({0, 0, 0}, {0, 1, 0}, {1, 0, 1}, 50_deg);
    EXPECT_TRUE(is_near(bench.cube.world_matrix(), glm::mat4_cast(rotation_about({0, 1, 0}, 50_deg)) * before, 1e-3f));
    EXPECT_EQ(bench.cube.local_scale(), vec3(1));
    EXPECT_EQ(bench.cube.get<Route>().points[0], vec3(3, 0, 0));
}

TEST(RotateGizmo, ARingSeenEdgeOnRollsUnderThePointer) {
    GizmoBench bench(Gizmo::Rotate);
    bench.look({0, 0, 10}, {0, 0, 0});
    const vec2 grip = bench.pixel({0, 0, 0}) + vec2(30, 0);
    bench.drag(grip, grip + vec2(gizmo_length * gizmo_ring_radius / 2, 0));
    EXPECT_NEAR(to_yaw_pitch_roll(bench.cube.local_rotation()).yaw.radians(), 0.5f, 1e-3f);
}

TEST(ScaleGizmo, StretchesAnOwnAxisOrAllAndNeverToZero) {
    GizmoBench bench(Gizmo::Scale);
    bench.cube.turn(90_deg).set_local_scale({1.5f, 1, 1});
    bench.drag(bench.on_gizmo({0, 0, 0}, {0, 0, -0.9f}), bench.on_gizmo({0, 0, 0}, {0, 0, -1.9f}));
    EXPECT_TRUE(is_near(bench.cube.local_scale(), vec3(3, 1, 1), 1e-3f));
    bench.drag(bench.pixel({0, 0, 0}), bench.pixel({0, 0, 0}) + vec2(gizmo_length, 0));
    EXPECT_TRUE(is_near(bench.cube.local_scale(), vec3(6, 2, 2), 1e-3f));
    bench.snapping.enabled = true;
    bench.drag(bench.on_gizmo({0, 0, 0}, {0, 0.9f, 0}), bench.on_gizmo({0, 0, 0}, {0, -3, 0}));
    EXPECT_EQ(bench.cube.local_scale().y, 0.1f);
}

TEST(AnyGizmo, WildDragsStayBoundedAndUndoExactly) {
    Random random(7);
    int changes = 0;
    for (int round = 0; round < 300; ++round) {
        const auto gizmo = static_cast<Gizmo>(1 + round % 3);
        const auto any = [&](float reach) { return random.range(-reach, reach); };
        GizmoBench bench(gizmo);
        bench.cube.set_local_rotation(YawPitchRoll{degrees(any(180)), degrees(any(90)), {}});
        const Transform before = bench.cube.local_transform();
        bench.snapping = {.enabled = round % 5 == 0, .local_axes = round % 2 == 0};
        bench.look({any(10), round % 4 == 0 ? 0 : any(10), 10}, {0, 0, 0},
                   {.projection = round % 7 == 0 ? Projection::Orthographic : Projection::Perspective});
        bench.drag(bench.pixel({0, 0, 0}) + vec2(any(45), any(45)), {any(5000), any(5000)});

        const Transform after = bench.cube.local_transform();
        ASSERT_LT(glm::length(after.position), 1000) << round;
        ASSERT_TRUE(glm::all(glm::greaterThan(after.scale, vec3(0)))) << round;
        changes += bench.document.history.undo();
        ASSERT_EQ(bench.cube.local_transform(), before) << round;
    }
    EXPECT_GT(changes, 60);
}

} // namespace
} // namespace keel::test
