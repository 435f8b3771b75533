#include <keel/assets/primitives.hpp>
#include <keel/math/view.hpp>
#include <keel/scene/paint_list.hpp>
#include <keel/scene/painter.hpp>
#include <keel/scene/scene.hpp>

#include "assets/text/glyph_atlas.hpp"
#include "support/errors.hpp"

#include <random>

namespace keel::test {
namespace {

/// The sum of alpha over the area. Triangles that overlap count twice.
double ink_in(const PaintList& list) {
    double ink = 0;
    for (size_t i = 0; i < list.indices.size(); i += 3) {
        const PaintVertex& a = list.vertices[list.indices[i]];
        const PaintVertex& b = list.vertices[list.indices[i + 1]];
        const PaintVertex& c = list.vertices[list.indices[i + 2]];
        const double area = glm::length(glm::cross(b.position - a.position, c.position - a.position)) / 2;
        ink += area * (a.color.a + b.color.a + c.color.a) / (3 * 255.0);
    }
    return ink;
}

class Painting : public ::testing::Test {
protected:
    const PaintList& hud_list() {
        collect_hud_paint(scene, {640, 480}, list);
        return list;
    }
    /// And starts afresh.
    double take_ink() {
        const double ink = ink_in(hud_list());
        scene.begin_tick();
        return ink;
    }
    size_t images_shown() { return hud_list().vertices.size() / 4; }
    void draw_image() { hud.image({}, {{0, 0}, {1, 1}}); }

    Scene scene;
    Painter& hud = scene.hud();
    Painter& world = scene.draw();
    PaintList list;
    WorldPaint paint;
};

TEST_F(Painting, ATicksDrawingLastsUntilTheNextTickAndAFramesForThatFrame) {
    draw_image();
    for (int frame = 0; frame < 3; ++frame) {
        scene.begin_frame();
        EXPECT_EQ(images_shown(), 1);
        draw_image();
        EXPECT_EQ(images_shown(), 2);
        EXPECT_EQ(images_shown(), 2);
    }
    for (int tick = 0; tick < 3; ++tick) {
        scene.begin_tick();
        draw_image();
    }
    scene.begin_frame();
    EXPECT_EQ(images_shown(), 1);
    scene.begin_tick();
    EXPECT_EQ(images_shown(), 0);
}

TEST_F(Painting, TheMatrixAndClipEndWithTheirScopeOrTick) {
    {
        const auto scope = hud.push();
        hud.translate({10, 20}).clip({{0, 0}, {50, 50}}).clip({{-5, 10}, {20, 90}});
        draw_image();
    }
    draw_image();
    ASSERT_EQ(hud_list().batches.size(), 2);
    EXPECT_EQ(list.batches[0].clip, (Rect{{10, 30}, {30, 70}}));
    EXPECT_FALSE(list.batches[1].clip);
    hud.scale(2);
    scene.begin_tick();
    EXPECT_EQ(hud.matrix(), mat4(1));
}

TEST_F(Painting, TheMatrixStackGivesTheMatricesOfNodes) {
    Node hull = scene.add();
    Node turret = hull.add();
    Node gun = turret.add();
    hull.set_local_transform({{3, 2, 0}, glm::angleAxis((30_deg).radians(), vec3(0, 0, 1)), vec3(1.1f)});
    turret.set_local_transform({{0, -0.7f, 0}, glm::angleAxis((45_deg).radians(), vec3(0, 0, 1))});
    gun.set_local_transform({{0, -0.1f, -0.5f}, no_rotation, {0.1f, 0.3f, 1}});

    world.translate({3, 2}).rotate(30_deg).scale(1.1f).mesh(box());
    world.translate({0, -0.7f}).rotate(45_deg).mesh(box());
    world.translate({0, -0.1f, -0.5f}).scale({0.1f, 0.3f, 1}).model({.nodes = {{.mesh = box()}}});
    collect_world_paint(scene, View(), paint);

    ASSERT_EQ(paint.meshes.size(), 3);
    const std::array nodes{hull, turret, gun};
    for (size_t i = 0; i < nodes.size(); ++i) {
        for (int column = 0; column < 4; ++column) {
            EXPECT_LT(glm::distance(paint.meshes[i].world[column], nodes[i].world_matrix()[column]), 1e-5f);
        }
    }
    EXPECT_LT(glm::distance(vec3(paint.meshes[2].world[3]), vec3(3.4913f, 1.3047f, -0.55f)), 1e-3f);
}

TEST_F(Painting, ShapesCoverTheirAreaOnce) {
    constexpr double pi = std::numbers::pi;
    hud.circle({100, 100}, 50);
    EXPECT_NEAR(take_ink(), pi * 2500, 20);
    hud.sector({100, 100}, 50, 30_deg, -270_deg);
    EXPECT_NEAR(take_ink(), pi * 2500 * 0.75, 20);
    hud.circle({100, 100}, 50, {.outline = 4});
    EXPECT_NEAR(take_ink(), pi * 100 * 4, 3);
    hud.circle({100, 100}, 5, {.outline = 30});
    EXPECT_NEAR(take_ink(), pi * 400, 10);
    hud.rect({{10, 10}, {110, 50}}, {.corner_radius = 99});
    EXPECT_NEAR(take_ink(), 60 * 40 + pi * 400, 10);
    hud.rect({{20, 50}, {10, 62}});
    EXPECT_NEAR(take_ink(), 120, 1);
    hud.rect({{10, 10}, {110, 10.25f}});
    EXPECT_NEAR(take_ink(), 25, 1);
    hud.line({10, 10}, {70, 90}, {.width = 0.5f});
    EXPECT_NEAR(take_ink(), 50, 1);
    hud.scale(10).line({1, 1}, {7, 9}, {.width = 0.5f, .scaled = true});
    EXPECT_NEAR(take_ink(), 500, 2);
}

TEST_F(Painting, ConcavePolygonsOfEitherWindingCoverTheirAreaOnce) {
    std::mt19937 random(7);
    std::uniform_real_distribution<float> radius(40, 200);
    for (int round = 0; round < 200; ++round) {
        const int count = 4 + round % 20;
        const Angle step = (round % 2 == 0 ? 360_deg : -360_deg) / static_cast<float>(count);
        std::vector<vec2> points;
        for (int i = 0; i < count; ++i) {
            const Angle angle = step * static_cast<float>(i);
            points.push_back(vec2(cos(angle), sin(angle)) * radius(random));
        }
        double area = 0;
        for (int i = 0; i < count; ++i)
            area += glm::length(glm::cross(vec3(points[i], 0), vec3(points[(i + 1) % count], 0))) / 2;
        hud.translate({300, 240}).polygon(points);
        EXPECT_NEAR(take_ink(), area, area * 0.01) << round;
    }
}

TEST_F(Painting, DegenerateAndHugeShapesGiveFiniteVertices) {
    for (Painter* painter : {&hud, &world}) {
        for (const float size : {0.0f, 1e-20f, 1.0f, 1e7f, 1e30f}) {
            for (const float outline : {0.0f, 3.0f}) {
                painter->circle({0, 0}, size, {.outline = outline});
                painter->polygon({{0, 0}, {size, 0}, {0, 0}, {size, size}, {0, size}, {size, 0}}, {.outline = outline});
                painter->triangle({0, 0}, {size, 0}, {2 * size, 0}, {.outline = outline});
            }
            painter->arrow({0, 0, size}, {size, 0});
            painter->sphere({0, 0}, size);
            painter->text("a", {0, 0}, {.size = size});
        }
        painter->polyline(std::span<const vec2>());
    }
    collect_world_paint(scene, View::looking_at({0, 0, 1}, {1, 0, 0}, {640, 480}), paint);
    for (const PaintList* drawn : {&hud_list(), &std::as_const(paint).in_world}) {
        EXPECT_FALSE(drawn->vertices.empty());
        for (const PaintVertex& vertex : drawn->vertices) ASSERT_TRUE(is_finite(vertex.position));
    }
}

TEST_F(Painting, BadValuesAreRefusedAndDrawNothing) {
    EXPECT_ERROR(hud.line({0, 0}, {NAN, 0}), "Painter::line: a value is NaN");
    EXPECT_ERROR(hud.circle({0, 0}, -1), "Painter::circle: the radius is negative");
    EXPECT_ERROR(hud.rect({{0, 0}, {9, 9}}, {.color = {NAN, 0, 0}}), "Painter::rect");
    EXPECT_ERROR(hud.sector({0, 0}, 9, 0_deg, degrees(INFINITY)), "Painter::sector");
    EXPECT_ERROR(hud.text("a", {0, 0}, {.size = NAN}), "Painter::text");
    EXPECT_ERROR(hud.label("a", {INFINITY, 0}), "Painter::label");
    EXPECT_ERROR(hud.polygon(std::vector<vec2>(max_polygon_points + 1, vec2(0))), "can be filled");
    EXPECT_ERROR(hud.mesh(box()), "the HUD cannot draw meshes");
    EXPECT_ERROR(world.clip({}), "only the HUD");
    EXPECT_TRUE(hud_list().batches.empty());
}

TEST_F(Painting, APageIsReplacedOnlyWhenItGainsAGlyph) {
    const auto page_after = [&](std::string_view text) {
        scene.begin_tick();
        hud.text(text, {20, 20});
        return hud_list().batches.at(0).texture;
    };
    const Texture first = page_after("체력 100");
    EXPECT_EQ(page_after("체력 100"), first);
    EXPECT_NE(page_after("똠방각하"), first);
}

TEST_F(Painting, GlyphPagesStayBoundedAsSizesVary) {
    std::vector<std::weak_ptr<const Image>> pages;
    for (int size = 100; size < 256; ++size) {
        scene.begin_tick();
        hud.text("똠방", {0, 0}, {.size = size});
        for (const PaintBatch& batch : hud_list().batches) pages.push_back(batch.texture.image());
    }
    const auto alive =
        static_cast<size_t>(std::ranges::count_if(pages, [](const auto& page) { return !page.expired(); }));
    EXPECT_LE(alive, GlyphAtlas::pages_kept + 2);
}

} // namespace
} // namespace keel::test
