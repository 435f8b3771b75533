#include "support/rendering.hpp"
#include "support/scratch_folder.hpp"

#include <keel/core/files.hpp>

#include <fmt/core.h>

namespace keel::test {
namespace {

class Examples : public ::testing::Test {
protected:
    /// The last frame of the real program, at 640 by 360. A validation message would have aborted it.
    Image picture_of(std::string_view name, int frames = 60, std::string_view options = {}) const {
        const std::string file = to_utf8(folder_ / "picture.png");
        const std::string command =
            fmt::format(R"("{}/example-{}" --headless --size 640x360 --frames {} {} --screenshot "{}")",
                        KEEL_EXAMPLES_DIR, name, frames, options, file);
        EXPECT_EQ(std::system(command.c_str()), 0) << command;
        return load_image(folder_ / "picture.png");
    }

    ScratchFolder folder_;
};

/// The pixels of some kind: how many, and their mean place.
struct Patch {
    int area = 0;
    vec2 center{0};
};

Patch patch_of(const Image& picture, const auto& is_wanted) {
    Patch patch;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (!is_wanted(picture.at(x, y))) continue;
            ++patch.area;
            patch.center += vec2(x, y);
        }
    }
    patch.center /= static_cast<float>(std::max(patch.area, 1));
    return patch;
}

Patch patch_colored(const Image& picture, uint32_t hex) {
    const Pixel wanted = to_pixel(rgb(hex));
    return patch_of(picture, [&](Pixel pixel) { return pixel == wanted; });
}

bool is_red(Pixel pixel) {
    return pixel.r > 2 * pixel.g && pixel.r > 2 * pixel.b;
}

TEST_F(Examples, HelloCentresTheTruckBetweenGrassAndSky) {
    const Image picture = picture_of("hello");
    const Patch truck = patch_of(picture, is_red);
    EXPECT_GT(truck.area, 1000);
    EXPECT_NEAR(truck.center.x, 320, 15);
    EXPECT_GT(picture.at(320, 350).g, picture.at(320, 350).b + 30);
    EXPECT_GT(picture.at(630, 2).b, picture.at(630, 2).r + 30);
}

TEST_F(Examples, EditorShowsTheLawnBetweenItsPanels) {
    const Image picture = picture_of("editor");
    EXPECT_GT(patch_of(picture, [](Pixel pixel) { return pixel.g > pixel.b + 60; }).area, 1000);
    EXPECT_EQ(picture.at(637, 320), picture.at(2, 320));
    EXPECT_LT(picture.at(637, 320).g, 40);
}

TEST_F(Examples, LightsHasWarmPoolsUnderANightSky) {
    const Image picture = picture_of("lights");
    EXPECT_GT(patch_of(picture, [](Pixel pixel) { return pixel.r > pixel.b + 30; }).area, 10000);
    EXPECT_LT(picture.at(630, 60).b, 128);
}

TEST_F(Examples, ShipIsTheSameAsNodesAndOnTheMatrixStack) {
    // The lens is orthographic at 30 pixels a metre, and the ships are 10 metres apart.
    constexpr int apart = 300;
    const Image picture = picture_of("ship");
    int on_ship = 0;
    int different = 0;
    for (int y = 50; y < 285; ++y) {
        for (int x = 20; x < 20 + apart; ++x) {
            if (picture.at(x, y) != picture.at(0, y)) ++on_ship;
            if (!pixel_near(picture.at(x, y), picture.at(x + apart, y))) ++different;
        }
    }
    EXPECT_GT(on_ship, 10000);
    EXPECT_LT(different, 120); // The edges of the two turrets' shadows fall on different texels.
}

TEST_F(Examples, CharacterStandsInTheMiddleInARedTunic) {
    const Patch tunic = patch_of(picture_of("character", 20), is_red);
    EXPECT_GT(tunic.area, 500);
    EXPECT_NEAR(tunic.center.x, 320, 15);
}

TEST_F(Examples, Camera2dFollowsTheSaucerOverThreeSkylines) {
    const Image picture = picture_of("camera2d");
    const Patch dome = patch_colored(picture, 0x9ff0ff);
    EXPECT_GT(dome.area, 100);
    EXPECT_NEAR(dome.center.x, 320, 2);
    for (const uint32_t wall : {0x483c7c, 0x2e2858, 0x15132e}) EXPECT_GT(patch_colored(picture, wall).area, 2000);
    // The world's lower edge is drawn, and the view stops at it.
    EXPECT_TRUE(pixel_near(picture.at(320, 359), to_pixel(rgb(0xff7a59))));
}

TEST_F(Examples, TriangleHoldsTheMouseAndTheWedgeDoesNot) {
    // The mouse starts at the origin, and there are 36 pixels to a metre.
    const Image picture = picture_of("triangle");
    EXPECT_TRUE(pixel_near(center_of(picture), to_pixel(rgb(0xffd24a))));
    EXPECT_TRUE(pixel_near(picture.at(320 - 2 * 36, 180 + 36), to_pixel(rgb(0x2a5db0))));
    EXPECT_TRUE(pixel_near(picture.at(320 + 7 * 36, 180 - 36), to_pixel(rgb(0x252d3f))));
    // The mouse is right of VO and left of OU, whose middles are (4.15, 0.5) and (5.75, -1.25).
    EXPECT_TRUE(pixel_near(picture.at(469, 162), to_pixel(rgb(0xff7a6b))));
    EXPECT_TRUE(pixel_near(picture.at(527, 225), to_pixel(rgb(0x7be08a))));
}

TEST_F(Examples, LockOnKeepsBothInViewAsTheBossCloses) {
    const auto is_blue = [](Pixel pixel) { return pixel.b > pixel.r + 80; };
    const Image early = picture_of("lock-on", 1);
    const Image late = picture_of("lock-on", 240);
    for (const Image* picture : {&early, &late}) {
        const Patch boss = patch_of(*picture, is_red);
        const Patch player = patch_of(*picture, is_blue);
        EXPECT_GT(boss.area, 200);
        EXPECT_GT(player.area, 200);
        EXPECT_LT(boss.center.y, player.center.y);
    }
    EXPECT_GT(patch_of(late, is_red).area, patch_of(early, is_red).area * 3 / 2);
}

void expect_turning_circle(const Image& early, const Image& late) {
    const auto is_glowing = [](Pixel pixel) { return pixel.b > 230 && pixel.b > pixel.r + 50; };
    const Patch circle = patch_of(late, is_glowing);
    EXPECT_GT(circle.area, 1000);
    EXPECT_LT(glm::distance(circle.center, vec2(320, 180)), 25);
    int moved = 0;
    for (size_t i = 0; i < late.pixels().size(); ++i) {
        if (is_glowing(early.pixels()[i]) != is_glowing(late.pixels()[i])) ++moved;
    }
    EXPECT_GT(moved, 500);
}

TEST_F(Examples, BrushTurnsItsCircleUnderTheMouse) {
    expect_turning_circle(picture_of("brush", 1), picture_of("brush", 50));
}

TEST_F(Examples, ShaderTurnsItsCircleUnderTheMouse) {
    expect_turning_circle(picture_of("shader", 1), picture_of("shader", 50));
}

TEST_F(Examples, SculptRingsTheMouseOnGrass) {
    Image picture = picture_of("sculpt", 2);
    EXPECT_GT(center_of(picture).g, center_of(picture).b + 20);
    constexpr int menu_width = 150;
    for (int y = 0; y < picture.height(); ++y) std::fill_n(&picture.at(0, y), menu_width, Pixel{});
    const Patch ring = patch_of(picture, [](Pixel pixel) { return pixel.r > 170 && pixel.r > 2 * pixel.b; });
    EXPECT_GT(ring.area, 100);
    EXPECT_LT(glm::distance(ring.center, vec2(320, 180)), 20);
}

TEST_F(Examples, CityStandsThePlayerOnAStreetBetweenBuildings) {
    const Image picture = picture_of("city", 5);
    const Patch player =
        patch_of(picture, [](Pixel pixel) { return pixel.r > pixel.b + 40 && pixel.b > pixel.g + 30; });
    EXPECT_GT(player.area, 500);
    EXPECT_NEAR(player.center.x, 320, 10);
    const Patch trees = patch_of(picture, [](Pixel pixel) { return pixel.g > pixel.r + 20 && pixel.g > pixel.b + 40; });
    EXPECT_GT(trees.area, 2000);
}

TEST_F(Examples, ShooterWaitsAtItsTitle) {
    const Patch heading = patch_colored(picture_of("shooter2d", 600), 0xffe060);
    EXPECT_GT(heading.area, 2000);
    EXPECT_LT(heading.center.y, 120);
}

TEST_F(Examples, ShooterSendsAWaveThatBeatsAnIdlePlayer) {
    constexpr uint32_t drone_green = 0x6be06b;
    const Image fight = picture_of("shooter2d", 240, "--level play");
    EXPECT_GT(patch_colored(fight, drone_green).area, 1000);

    const Image end = picture_of("shooter2d", 3600, "--level play");
    EXPECT_EQ(patch_colored(end, drone_green).area, 0);
    EXPECT_GT(patch_colored(end, 0xff4060).area, 2000) << "GAME OVER is written in red";
}

} // namespace
} // namespace keel::test
