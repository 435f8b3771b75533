#include "desk.hpp"

namespace keel::test {
namespace {

using InspectorPanels = Desk;

TEST_F(InspectorPanels, RowsWithOneLabelAreSeparateAndAQuickClickCountsOnce) {
    std::array<int, 2> clicks{};
    bool flag = false;
    inspector.add_panel("Mine", [&](Panel& panel) {
        for (int& count : clicks) count += panel.button("%s ## x") ? 1 : 0;
        panel.checkbox("Flag", flag);
    });
    click(right_row(1));
    click(right_row(2, 0.05f));
    EXPECT_EQ(clicks, (std::array{0, 1}));
    EXPECT_TRUE(flag);
}

TEST_F(InspectorPanels, TypedNumbersStayFiniteAndInRange) {
    float speed = 1;
    vec3 place(1, 2, 3);
    Angle turn;
    inspector.add_panel("Mine", [&](Panel& panel) {
        panel.number("Speed", speed, {.min = 0, .max = 10});
        panel.vector("Place", place);
        panel.angle("Turn", turn);
    });
    type_at(right_row(0), "25");
    type_at(right_row(1, 0.1f), "1e99");
    type_at(right_row(1, 0.9f), "-7.5");
    type_at(right_row(2), "90");
    EXPECT_EQ(speed, 10);
    EXPECT_EQ(place, vec3(1, 2, -7.5f));
    EXPECT_EQ(turn, 90_deg);
}

TEST_F(InspectorPanels, SlidersAndChoicesFollowTheMouse) {
    float share = 0;
    Projection projection = Projection::Perspective;
    inspector.add_panel("Mine", [&](Panel& panel) {
        panel.slider("Share", share, 0, 100);
        panel.choice("Lens", projection, {"Deep", "Flat"});
    });
    click(right_row(0));
    EXPECT_NEAR(share, 50, 3);
    click(right_row(1));
    click(right_row(1) + vec2(0, 38));
    EXPECT_EQ(projection, Projection::Orthographic);
}

TEST_F(InspectorPanels, APanelThatThrowsOrRemovesItselfEndsNothing) {
    int runs = 0;
    float value = 0;
    inspector.add_panel("Bad", [&](Panel& panel) { panel.slider("Inside out", value, 1, 0); });
    inspector.add_panel("Once", [&](Panel&) {
        inspector.remove_panel("Once");
        ++runs;
    });
    EXPECT_NO_THROW(draw());
    EXPECT_EQ(runs, 1);
}

TEST_F(InspectorPanels, TheCameraIsEditedLiveAndABadLensIsRefused) {
    camera.follow(scene.add("ship"));
    type_at(right_row(1), "45");
    EXPECT_EQ(camera.lens().fov, 45_deg);
    type_at(right_row(7), "9");
    EXPECT_EQ(std::get<FollowOptions>(camera.rig().options).offset, vec3(0, 9, 12));
    type_at(right_row(2, 0.2f), "-3");
    EXPECT_EQ(camera.lens().near_plane, Lens().near_plane);
}

TEST_F(InspectorPanels, TypedAnglesDoNotJumpPastThePoleAndAScaleIsNeverZero) {
    const auto node_row = [](int row, float across) { return vec2(98 + 158 * across, 162 + 22 * row); };
    inspector.select(camera);
    type_at(node_row(3, 0.15f), "120");
    type_at(node_row(3, 0.5f), "10");
    EXPECT_TRUE(is_near(camera.world_matrix(), glm::mat4_cast(to_rotation({.yaw = 10_deg, .pitch = 120_deg}))));

    type_at(node_row(4, 0.5f), "0");
    EXPECT_EQ(camera.local_scale(), vec3(1, 1e-3f, 1));
}

TEST_F(InspectorPanels, NamesAreShownWhole) {
    const auto letters_drawn = [&](std::string_view name) {
        camera.set_name(name);
        return draw().vertices.size() / 4;
    };
    const size_t one = letters_drawn("x");
    EXPECT_EQ(letters_drawn("%s ## \"x\""), one + 6);

    const Texture latin = draw().batches[0].texture;
    EXPECT_EQ(letters_drawn("거북선"), one + 2);
    EXPECT_NE(*draw().batches[0].texture.image(), *latin.image()) << "the font has gained the glyphs";
}

TEST_F(InspectorPanels, OnlyTheRowsInSightOfAHugeTreeAreDrawn) {
    Node deepest = scene.add();
    for (int i = 0; i < 100'000; ++i) {
        scene.add();
        deepest = deepest.add();
    }
    inspector.select(deepest);
    EXPECT_LT(draw().vertices.size(), 10'000);

    click({200, 150});
    ASSERT_NE(inspector.selected(), deepest);
    int steps_up = 0;
    for (Node node = deepest; node && node != inspector.selected(); node = node.parent()) ++steps_up;
    EXPECT_LT(steps_up, 14) << "the tree has scrolled to the selection";
    inspector.selected().destroy();
    draw();
    EXPECT_EQ(inspector.selected(), Node());
}

TEST_F(InspectorPanels, TheyKeepToTheSidesAtAnyScaleAndSurviveAnySize) {
    for (const ivec2 tiny : {ivec2(0, 0), ivec2(1, 720), ivec2(1280, 1)}) {
        size = tiny;
        draw();
    }
    for (const int scale : {1, 2}) {
        size = ivec2(1280, 720) * scale;
        float innermost = 1;
        for (const PaintVertex& vertex : draw().vertices) {
            innermost = std::min(innermost, std::abs(vertex.position.x / static_cast<float>(size.x) - 0.5f));
        }
        EXPECT_NEAR(innermost, 0.29f, 0.01f);
    }
}

} // namespace
} // namespace keel::test
