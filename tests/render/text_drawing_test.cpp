#include <keel/scene/painter.hpp>

#include "render/stage.hpp"

namespace keel::test {
namespace {

class DrawnText : public Stage {
protected:
    Image hud_text(std::string_view text, vec2 position = {8, 8}, const TextStyle& style = {}) {
        scene.begin_tick();
        scene.hud().text(text, position, style);
        return shot(view);
    }

    /// How far the pixels are from the background as the eye sees it, summed, and the bounds of those that differ.
    struct Ink {
        float weight = 0;
        Box bounds;
    };
    static Ink ink_of(const Image& image) {
        Ink ink;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const int contrast = std::abs(image.at(x, y).g - image.at(0, 0).g);
                ink.weight += static_cast<float>(contrast) / 255;
                if (contrast > 64) ink.bounds.include(vec3(x, y, 0) + 0.5f);
            }
        }
        return ink;
    }

    const View view = front_view({128, 64});
};

TEST_F(DrawnText, NewKoreanGlyphsAppearOnDemandAndOldOnesStay) {
    const Image first = hud_text("체력 100");
    EXPECT_NEAR(ink_of(first).bounds.max.x, 8 + measure_text("체력 100").x, 3);
    const Image later = hud_text("똠방각하");
    EXPECT_NEAR(ink_of(later).bounds.max.x, 8 + measure_text("똠방각하").x, 3);
    EXPECT_NE(hud_text("똠"), hud_text("\xFF"));
    EXPECT_EQ(hud_text("체력 100"), first);
}

TEST_F(DrawnText, InvalidUtf8IsVisibleAndTextIsNoFormat) {
    EXPECT_GT(ink_of(hud_text("\xFF")).weight, 100);
    EXPECT_NEAR(ink_of(hud_text("%s ## \"x\"")).bounds.max.x, 8 + measure_text("%s ## \"x\"").x, 3);
}

TEST_F(DrawnText, WeighsTheSameLightOnDarkAsDarkOnLight) {
    const float light = ink_of(hud_text("체력 Health", {8, 8}, {.size = 14})).weight;
    scene.environment().background = Color{};
    const float dark = ink_of(hud_text("체력 Health", {8, 8}, {.color = {0, 0, 0}, .size = 14})).weight;
    EXPECT_NEAR(light / dark, 1, 0.05);
}

TEST_F(DrawnText, IsAsCrispBetweenPixelsAsOnThem) {
    EXPECT_EQ(hud_text("Hull", {8.3f, 8}), hud_text("Hull", {8, 8}));
}

TEST_F(DrawnText, AnchorsPutTheirPointAtThePosition) {
    const vec3 center = ink_of(hud_text("국국", {64, 32}, {.anchor = Anchor::Center})).bounds.center();
    EXPECT_LT(glm::distance(vec2(center), vec2(64, 32)), 2);
    const Box corner = ink_of(hud_text("국\n국국", {120, 60}, {.anchor = Anchor::BottomRight})).bounds;
    EXPECT_NEAR(corner.max.x, 118, 2);
    EXPECT_NEAR(corner.max.y, 57, 3);
}

TEST_F(DrawnText, InTheWorldItIsUprightAndSizedInMetres) {
    const Box on_hud = ink_of(hud_text("L.", {32, 16}, {.size = 32})).bounds;
    scene.begin_tick();
    scene.draw().text("L.", {-1, 0.5f}, {.size = 1});
    const Box in_world = ink_of(shot(view)).bounds;
    EXPECT_LT(glm::distance(in_world.min, on_hud.min), 2);
    EXPECT_LT(glm::distance(in_world.max, on_hud.max), 2);
}

TEST_F(DrawnText, ALabelHasOneSizeAtAnyDistanceAndNoneBehindTheCamera) {
    scene.draw().label("보스", {0, 0, 0});
    const auto seen_from = [&](float z) { return shot(View::looking_at({0, 0, z}, {0, 0, z - 1}, {128, 64})); };
    EXPECT_GT(ink_of(seen_from(2)).weight, 20);
    EXPECT_EQ(seen_from(2), seen_from(512));
    EXPECT_EQ(ink_of(seen_from(-2)).weight, 0);
}

TEST_F(DrawnText, AnOutlineOrShadowShowsWhiteTextOnWhite) {
    scene.environment().background = Color{};
    EXPECT_EQ(ink_of(hud_text("체력")).weight, 0);
    EXPECT_GT(ink_of(hud_text("체력", {8, 8}, {.outline = Color{0, 0, 0}})).weight, 100);
    EXPECT_GT(ink_of(hud_text("체력", {8, 8}, {.shadow = Color{0, 0, 0}})).weight, 30);
}

TEST_F(DrawnText, ALabelStandsOutFromItsOwnColourUnlessItsOutlineIsClear) {
    for (const Color color : {Color{1, 1, 1}, Color{0, 0, 0}}) {
        scene.environment().background = color;
        scene.begin_tick();
        scene.draw().label("보스", {0, 0, 0}, {.color = color});
        EXPECT_GT(ink_of(shot(view)).weight, 100);
        scene.begin_tick();
        scene.draw().label("보스", {0, 0, 0}, {.color = color, .outline = Color{0, 0, 0, 0}});
        EXPECT_EQ(ink_of(shot(view)).weight, 0);
    }
}

} // namespace
} // namespace keel::test
