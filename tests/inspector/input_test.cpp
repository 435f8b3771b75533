#include "desk.hpp"

namespace keel::test {
namespace {

using InspectorInput = Desk;

TEST_F(InspectorInput, F1OpensAndClosesItAndClosedItTakesNothing) {
    draw();
    key(Key::F1, true);
    inspector.take(KeyEvent{.key = Key::F1, .repeat = true});
    key(Key::F1, false);
    EXPECT_EQ(inspector.draw(scene, {}), nullptr);
    EXPECT_FALSE(point_at(right_row(0)));
    EXPECT_FALSE(button(true));
    key(Key::F1, true);
    EXPECT_FALSE(draw().indices.empty());
    EXPECT_FALSE(button(false));
}

TEST_F(InspectorInput, TheMouseOverAPanelDoesNotReachTheGame) {
    draw();
    EXPECT_TRUE(point_at(right_row(0, -0.3f)));
    EXPECT_TRUE(inspector.take(WheelEvent{{0, 1}}));
    EXPECT_FALSE(key(Key::W, true)) << "keys still steer";
    EXPECT_TRUE(button(true));
    EXPECT_TRUE(point_at(middle));
    EXPECT_TRUE(button(false));
    EXPECT_FALSE(point_at(middle));
    EXPECT_FALSE(inspector.take(WheelEvent{{0, 1}}));
}

TEST_F(InspectorInput, AReleaseReachesTheGameIfThePressDid) {
    std::string name;
    inspector.add_panel("Mine", [&](Panel& panel) { panel.text_field("Name", name); });
    draw();
    point_at(middle);
    EXPECT_FALSE(key(Key::W, true));
    EXPECT_FALSE(button(true));
    EXPECT_FALSE(point_at(right_row(0)));
    EXPECT_FALSE(button(false));

    click(right_row(0));
    EXPECT_TRUE(inspector.wants_text());
    EXPECT_FALSE(key(Key::W, false));
    EXPECT_TRUE(key(Key::D, true));
    EXPECT_TRUE(inspector.take(TextEvent{"거북선, the turtle ship"}));
    click(middle);
    EXPECT_EQ(name, "거북선, the turtle ship");
    EXPECT_FALSE(inspector.wants_text());
    EXPECT_TRUE(key(Key::D, false));
    EXPECT_FALSE(key(Key::D, true));
}

} // namespace
} // namespace keel::test
