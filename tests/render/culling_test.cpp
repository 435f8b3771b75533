#include <keel/scene/viewport.hpp>
#include <keel/terrain/terrain.hpp>

#include "render/stage.hpp"

namespace keel::test {
namespace {

constexpr std::array both_projections{Projection::Perspective, Projection::Orthographic};

/// Walls stand about the plane z = 0, and red props behind them. The eye is 10 m before it and sees 5 m each way there.
class Culling : public Stage {
protected:
    static Lens lens_of(Projection projection) {
        return {.projection = projection, .fov = radians(2 * std::atan(0.5f)), .height = 10, .far_plane = 200};
    }
    static View view_from(vec3 eye, Projection projection = Projection::Perspective, ivec2 size = {97, 97}) {
        return {Transform{eye}.matrix(), lens_of(projection), size};
    }
    static View head_on(Projection projection = Projection::Perspective) { return view_from({0, 0, 10}, projection); }

    Node add_wall(const Mesh& mesh, vec3 position, const Material& material = unlit()) {
        return set.add(mesh, material).set_local_position(position);
    }
    Node add_prop(vec3 position, float size = 0.5f) { return add_wall(box(vec3(size)), position, unlit({1, 0, 0})); }

    /// Pieces of 2 x 2 m that fill 8 x 8 m, and a prop behind each of their 9 junctions.
    void add_tiled_wall(const Mesh& piece) {
        for (const float x : {-3.0f, -1.0f, 1.0f, 3.0f}) {
            for (const float y : {-3.0f, -1.0f, 1.0f, 3.0f}) {
                add_wall(piece, {x, y, 0});
                if (x < 3 && y < 3) add_prop({x + 1, y + 1, -2.5f}, 1.25f);
            }
        }
    }

    void clear() {
        set.destroy();
        set = scene.add();
    }

    /// How many objects occlusion removes. Expects the same pixels as without culling, and keeps them in `picture`.
    size_t hidden_in(const View& view, float blend = 1) {
        build_frame_list(scene, view, whole, {.blend = blend, .culling = false});
        // A report keeps occlusion from resting after frames in which it hid nothing.
        build_frame_list(scene, view, culled, {.blend = blend, .report = true});
        size_t hidden = 0;
        for (Renderer* each : {&smooth, &renderer}) {
            each->draw(whole);
            picture = each->screenshot();
            hidden = each->draw(culled).culling.occlusion_culled;
            EXPECT_TRUE(each->screenshot() == picture) << (each == &smooth ? "with" : "without") << " antialiasing";
        }
        return hidden;
    }
    bool shows_a_prop() const { return count_pixels(picture, red_pixel) > 0; }

    Renderer smooth{{.antialiasing = true, .anisotropy = false}};
    Node set = scene.add();
    FrameList whole;
    FrameList culled;
    Image picture;
};

TEST_F(Culling, CoplanarFacesTieTheSameWay) {
    // The hidden props are the first to use their looks, and lie between the posters in the order of nodes.
    const std::array<Color, 3> colors{{{0, 0, 1}, {0, 1, 0}, {1, 1, 0}}};
    for (const Color& color : colors) {
        add_wall(quad(vec2(3)), {0, 0, -4}, unlit(color));
        add_wall(quad(vec2(3)), {color.r, color.g, 0}, unlit(color));
        add_wall(quad(vec2(0.5f)), {color.r - 3, color.b, 0}, unlit(color));
    }
    add_wall(box({8, 8, 1}), {0, 0, -0.5f});
    for (const Projection projection : both_projections) {
        EXPECT_EQ(hidden_in(head_on(projection)), 3u);
        EXPECT_EQ(hidden_in(View::looking_at({2, 1, 10}, {0, 0, 0}, {97, 97}, lens_of(projection))), 3u);
    }
}

TEST_F(Culling, WhatPokesAHairThroughAWallIsDrawn) {
    add_wall(quad(vec2(8)), {0, 0, 0});
    add_prop({2, 2, -3});
    const Node poking = add_prop({0, 0, 0}, 1);
    for (const Projection projection : both_projections) {
        for (const float hair : {0.0f, 1e-6f, 1e-3f}) {
            poking.set_local_position({0, 0, hair - 0.5f});
            EXPECT_EQ(hidden_in(head_on(projection)), 1u) << hair;
        }
        EXPECT_TRUE(shows_a_prop());
    }
}

TEST_F(Culling, WhatShowsThroughANarrowSlitIsDrawn) {
    const auto look_through = [&](const Mesh& half, float pixels, const View& view) {
        clear();
        const float offset = 2 + pixels * 5 / static_cast<float>(view.size().y);
        add_wall(half, {-offset, 0, 0});
        add_wall(half, {offset, 0, 0});
        add_prop({0, 0, -5});
        add_prop({2, 0, -5});
        EXPECT_EQ(hidden_in(view), 1u) << pixels;
        EXPECT_TRUE(pixels < 0.3f || shows_a_prop()) << pixels;
    };
    for (const Projection projection : both_projections) {
        for (const float pixels : {0.01f, 0.1f, 0.3f, 1.0f, 2.0f}) {
            look_through(quad({4, 8}), pixels, head_on(projection));
            look_through(box({4, 8, 0.5f}), pixels, head_on(projection));
        }
        // Here a cell of the occlusion buffer is wider than a pixel.
        look_through(quad({4, 8}), 0.5f, view_from({0, 0, 10}, projection, {1281, 721}));
    }
}

TEST_F(Culling, PiecesThatShareVerticesHideWhatIsBehindTheirSeams) {
    for (const Mesh& piece : {quad(vec2(2)), box({2, 2, 0.25f})}) {
        clear();
        add_tiled_wall(piece);
        for (const Projection projection : both_projections) {
            for (const vec3 eye : {vec3(0, 0, 10), vec3(0, 0.3f, 10), vec3(0.37f, -0.61f, 9.9f)}) {
                EXPECT_EQ(hidden_in(view_from(eye, projection)), 9u);
            }
            EXPECT_EQ(hidden_in(View::looking_at({1.1f, 0.7f, 10}, {0, 0, 0}, {131, 97}, lens_of(projection))), 9u);
        }
    }
}

TEST_F(Culling, APieceThatIsAlmostOutOfThePictureStillHides) {
    add_tiled_wall(quad(vec2(2)));
    Lens lens = lens_of(Projection::Orthographic);
    lens.height = 4.05f;
    EXPECT_EQ(hidden_in({Transform{{0, 0, 10}}.matrix(), lens, {97, 97}}), 9u);
}

TEST_F(Culling, PiecesThatOverlapHideWhatIsBehindTheirSeams) {
    for (const Mesh& piece : {quad(vec2(2.05f)), box({2.05f, 2.05f, 0.25f})}) {
        clear();
        add_tiled_wall(piece);
        set.rotate({0.1f, 0.1f, 1}, degrees(25));
        for (const Projection projection : both_projections) EXPECT_EQ(hidden_in(head_on(projection)), 9u);
    }
}

TEST_F(Culling, ASurfaceThatCanBeSeenThroughHidesNothing) {
    add_wall(quad({3, 8}), {-3.5f, 0, 0});
    add_prop({-3.5f, 0, -1});
    add_prop({1, 0, -5});
    const Node front = add_wall(quad(vec2(4)), {1, 0, 0});
    EXPECT_EQ(hidden_in(head_on()), 2u);

    const Texture clear_texture(Image(1, 1, {0, 0, 0, 0}));
    for (const AlphaMode alpha : {AlphaMode::Blend, AlphaMode::Mask}) {
        front.set_material({.texture = clear_texture, .alpha = alpha});
        EXPECT_EQ(hidden_in(head_on()), 1u);
        EXPECT_TRUE(shows_a_prop());
    }
    front.set_material(unlit({1, 1, 1, 0.9f}));
    EXPECT_EQ(hidden_in(head_on()), 1u);

    front.set_material(unlit()).turn(degrees(180));
    EXPECT_EQ(hidden_in(head_on()), 1u);
    EXPECT_TRUE(shows_a_prop());
    front.set_material({.double_sided = true});
    EXPECT_EQ(hidden_in(head_on()), 2u);

    // A box with neither front nor back.
    MeshData tube = *box(vec3(4)).data();
    std::erase_if(tube.indices, [&](uint32_t index) { return tube.normals[index].z != 0; });
    front.set_mesh(Mesh(tube));
    EXPECT_EQ(hidden_in(head_on()), 1u);
    EXPECT_TRUE(shows_a_prop());
}

TEST_F(Culling, TheCameraMayBeInsideAnOccluderOrItsNearPlaneCutOne) {
    add_wall(quad(vec2(60)), {0, 0, -8});
    add_prop({0, 0, -20});
    add_prop({0, 0, -5});
    const Node block = add_wall(box({8, 8, 2}), {0, 0, 0}, unlit({0, 1, 0}));
    for (const Projection projection : both_projections) {
        block.set_local_rotation(no_rotation);
        EXPECT_EQ(hidden_in(view_from({0, 0, 1.5f}, projection)), projection == Projection::Perspective ? 3u : 2u);
        for (const float z : {1.05f, 1.0f, 0.0f}) {
            EXPECT_EQ(hidden_in(view_from({0, 0, z}, projection)), 1u) << z;
            EXPECT_TRUE(shows_a_prop()) << z;
        }
        block.turn(degrees(30));
        for (const float z : {1.3f, 1.2f, 1.255f}) EXPECT_GE(hidden_in(view_from({0, 0, z}, projection)), 1u) << z;
        EXPECT_GT(count_pixels(picture, {0, 255, 0}), 0u);
        EXPECT_TRUE(shows_a_prop());
    }
}

TEST_F(Culling, WhatAnOccluderHidIsDrawnInTheFrameThatItGoes) {
    const Node wall = add_wall(box({4, 4, 1}), {0, 0, 0});
    add_prop({0, 0, -5});
    const auto expect_hidden = [&](bool hidden) {
        EXPECT_EQ(hidden_in(head_on()), hidden ? 1u : 0u);
        EXPECT_EQ(shows_a_prop(), !hidden);
    };
    expect_hidden(true);
    wall.move({3, 0, 0});
    expect_hidden(false);
    wall.move({-3, 0, 0});
    expect_hidden(true);
    wall.set_visible(false);
    expect_hidden(false);
    wall.set_visible(true);
    expect_hidden(true);
    wall.destroy();
    expect_hidden(false);
}

TEST_F(Culling, WhatAHillHidIsDrawnInTheFrameThatItIsLowered) {
    constexpr int side = 129;
    Terrain ground({side, side}, std::vector<float>(side * side, 0));
    ground.dab({.radius = 40, .strength = 25}, {0, 0, 0});
    scene.add(ground);
    add_prop({0, 2, -55}, 3);
    const View view = view_from({0, 4, 60});
    EXPECT_EQ(hidden_in(view), 1u);
    ground.dab({.tool = BrushTool::Lower, .radius = 40, .strength = 25}, {0, 0, 0});
    EXPECT_EQ(hidden_in(view), 0u);
    EXPECT_TRUE(shows_a_prop());
}

TEST_F(Culling, AnOccluderHidesFromWhereItIsDrawnBetweenTicks) {
    const Node wall = add_wall(box({3, 8, 1}), {-3, 0, 0});
    for (const float x : {-3.0f, 0.0f, 0.2f, 2.8f, 3.0f, 3.2f}) add_prop({x, x / 2, -2});
    scene.begin_tick();
    wall.move({6, 0, 0});
    for (const Projection projection : both_projections) {
        EXPECT_EQ(hidden_in(head_on(projection), 0), 1u);
        EXPECT_EQ(hidden_in(head_on(projection), 0.5f), 2u);
        EXPECT_EQ(hidden_in(head_on(projection), 1), 3u);
    }
}

TEST_F(Culling, EachViewportHasItsOwnOccluders) {
    add_wall(box({6, 6, 1}), {0, 0, 0});
    add_prop({0, 0, -3});
    add_prop({1, 0, 3});
    add_prop({-1, 0, 3});
    const Node from_behind = scene.add().set_local_position({0, 0, -10}).turn(degrees(180));
    from_behind.attach(Viewport{{{0.6f, 0.1f}, {1, 0.9f}}});
    EXPECT_EQ(hidden_in(view_from({0, 0, 10}, Projection::Perspective, {200, 97})), 1u + 2u);
}

TEST_F(Culling, AMirrorInTheCameraOrTheSceneChangesNothing) {
    add_tiled_wall(quad(vec2(2)));
    add_wall(quad(vec2(3)), {0, 0, 2}).turn(degrees(180));
    add_prop({0, 0, 1});
    for (const Projection projection : both_projections) {
        for (const vec2 signs : {vec2(-1, 1), vec2(1, -1), vec2(-1, -1)}) {
            set.set_local_scale({signs.x, 1, 1});
            const Transform camera{.position = {0.3f, 0, 10}, .scale = {signs.y, 1, 1}};
            EXPECT_EQ(hidden_in({camera.matrix(), lens_of(projection), {97, 97}}), 9u);
            EXPECT_TRUE(shows_a_prop());
        }
    }
}

TEST_F(Culling, ItWorksAMillionMetresFromTheOrigin) {
    const vec3 far_away(1e6f, -1e6f, 1e6f);
    add_tiled_wall(quad(vec2(2)));
    add_prop({3.875f, 0, -0.5f});
    set.set_local_position(far_away);
    for (const Projection projection : both_projections) {
        EXPECT_GE(hidden_in(view_from(far_away + vec3(0.3125f, 0.0625f, 10), projection)), 9u);
    }
    EXPECT_TRUE(shows_a_prop());
}

TEST_F(Culling, NoCrackOpensBetweenPiecesThatShareVertices) {
    // With the eye taken from each piece's own position, these two would round it to different grids.
    add_wall(quad({4096, 8}), {-2048, 0, 0});
    add_wall(quad({8, 8}), {4, 0, 0});
    Lens lens = lens_of(Projection::Orthographic);
    lens.height = 1e-3f;
    for (const float x : {-5e-5f, 1.5e-4f}) {
        const Image image = shot({Transform{{x, 0, 10}}.matrix(), lens, {64, 64}});
        EXPECT_EQ(count_pixels(image, black_pixel), 0u) << x;
    }
}

} // namespace
} // namespace keel::test
