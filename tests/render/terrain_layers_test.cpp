#include "render/terrain_pictures.hpp"
#include "terrain/heightfield.hpp"

namespace keel::test {
namespace {

class TerrainLayers : public Stage {
protected:
    // The corners of the colour cube, which no device rounds. Grass is green and layer 5 is red.
    TerrainLayers() {
        light_evenly(scene);
        look.layers = {{{.tint = {1, 1, 0}},
                        {.tint = {0, 1, 0}},
                        {.tint = {0, 0, 0}},
                        {.tint = {1, 1, 1}},
                        {.tint = {0, 1, 1}},
                        {.tint = {1, 0, 0}},
                        {.tint = {0, 0, 1}},
                        {.tint = {1, 0, 1}}}};
    }

    Terrain add_ground(Terrain terrain) {
        terrain.set_look(look);
        scene.add(terrain);
        return terrain;
    }
    Pixel pixel_at(float x, float z = 0) { return shot(map_view({x, z}, 0.1f, 8)).at(4, 4); }
    Pixel pixel_of(int layer) const { return to_pixel(look.layers[layer].tint); }

    static void fill(const Terrain& terrain, GridRect area, int layer, uint8_t weight = UINT8_MAX) {
        PaintWeights weights{};
        weights[layer] = weight;
        const std::vector all(static_cast<size_t>(area.size().x) * area.size().y, weights);
        terrain.heightfield()->paint().write(area, all);
    }

    TerrainLook look{.shore_height = -50, .snow = false, .variation = 0};
};

TEST_F(TerrainLayers, EachOfTheEightCanBePaintedAndWhatIsLeftGoesToTheRules) {
    const Terrain terrain = add_ground(flat_terrain({513, 65}));
    EXPECT_EQ(pixel_at(0), pixel_of(grass_layer));
    for (int layer = 0; layer < max_terrain_layers; ++layer) {
        fill(terrain, {{layer * 32 + 60, 28}, {layer * 32 + 70, 36}}, layer);
        EXPECT_EQ(pixel_at(static_cast<float>(layer * 32 + 64 - 256)), pixel_of(layer)) << layer;
    }
    EXPECT_EQ(pixel_at(200), pixel_of(grass_layer));
    fill(terrain, {{450, 28}, {460, 36}}, 5, 51);
    EXPECT_NEAR(to_color(pixel_at(200)).r, 0.2f, 0.01f);
    EXPECT_NEAR(to_color(pixel_at(200)).g, 0.8f, 0.01f);
    fill(terrain, {{450, 28}, {460, 36}}, 5, 0);
    EXPECT_EQ(pixel_at(200), pixel_of(grass_layer));
}

TEST_F(TerrainLayers, PaintHasNoSeamsAtAnyDistanceAndSurvivesTheAtlasGrowing) {
    const Terrain terrain = add_ground(flat_terrain({641, 577}));
    fill(terrain, {{0, 0}, {641, 100}}, 6);
    EXPECT_EQ(pixel_at(0, -250), pixel_of(6));
    fill(terrain, {{0, 200}, {641, 577}}, 6);
    EXPECT_EQ(pixel_at(0, -250), pixel_of(6));
    for (const float metres : {4.0f, 40.0f, 80.0f, 160.0f, 300.0f}) {
        EXPECT_EQ(count_pixels(shot(map_view({0, 96}, metres, 16)), pixel_of(6)), 16 * 16) << metres;
    }
}

TEST_F(TerrainLayers, RulesCoverTheirHeightsAndSlopesInOrder) {
    look.layers[4].rule = {.lowest = 10, .highest = 30};
    look.layers[5].rule = {.lowest = 20, .least_slope = 20_deg, .most_slope = 35_deg};
    look.layers[6].rule = {.most_slope = 2_deg};
    // Flat, then 11 degrees up to 20 m, 27 degrees up to 70 m, and 11 degrees again.
    add_ground(terrain_from({401, 9}, [](int column, int) {
        return std::max(column - 100, 0) * 0.2 + std::clamp(column - 200, 0, 100) * 0.3;
    }));
    EXPECT_EQ(pixel_at(-150), pixel_of(6));
    EXPECT_EQ(pixel_at(-75), pixel_of(grass_layer));
    EXPECT_EQ(pixel_at(-25), pixel_of(4));
    EXPECT_EQ(pixel_at(10), pixel_of(5));
    EXPECT_EQ(pixel_at(150), pixel_of(grass_layer));
}

TEST_F(TerrainLayers, ATextureOfAnySizeIsUprightTintedAndTiledInMetres) {
    Image image(3, 5, white_pixel);
    image.at(0, 0) = red_pixel;
    look.layers[grass_layer] = {.texture = {image, {.filter = Filter::Nearest}}, .tile_size = 15, .tint = {1, 1, 0}};
    add_ground(flat_terrain({31, 31}, 0, {2, 2}));
    const Image picture = shot(map_view({0, 0}, 30, 30));
    EXPECT_EQ(picture.at(15, 15), red_pixel);
    EXPECT_EQ(picture.at(19, 17), red_pixel);
    EXPECT_EQ(count_pixels(picture, red_pixel), 4 * 5 * 3);
    EXPECT_EQ(count_pixels(picture, {255, 255, 0}), 30 * 30 - 4 * 5 * 3);
}

TEST_F(TerrainLayers, UnusedLayersAndUnpaintedTilesTakeNoMemory) {
    Terrain terrain = add_ground(flat_terrain({1025, 1025}));
    const auto settled_memory = [&] {
        for (int frame = 0; frame < 3; ++frame) pixel_at(0);
        return renderer.memory_in_use();
    };
    const size_t bare = settled_memory();
    look.layers[7].texture = Image(256, 256, red_pixel);
    terrain.set_look(look);
    EXPECT_EQ(settled_memory(), bare);
    fill(terrain, {{500, 500}, {520, 520}}, 7);
    EXPECT_EQ(pixel_at(0), red_pixel);
    EXPECT_LT(settled_memory() - bare, 3'000'000U);
}

TEST_F(TerrainLayers, ABadLayerIsRefusedByNumber) {
    Terrain terrain = flat_terrain({2, 2});
    const auto set_layer = [&](const TerrainLayer& layer) {
        look.layers[6] = layer;
        terrain.set_look(look);
    };
    EXPECT_ERROR(set_layer({.tile_size = 0}), "tile size of layer 6");
    EXPECT_ERROR(set_layer({.rule = LayerRule{.lowest = 2, .highest = 1}}), "lowest height of layer 6");
    EXPECT_ERROR(set_layer({.rule = LayerRule{.most_slope = 91_deg}}), "slopes of layer 6");
    EXPECT_FALSE(terrain.look().layers[6].rule);
}

} // namespace
} // namespace keel::test
