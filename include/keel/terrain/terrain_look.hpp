#pragma once

#include <keel/assets/shader.hpp>
#include <keel/assets/texture.hpp>
#include <keel/math/angle.hpp>
#include <keel/math/color.hpp>

#include <array>
#include <optional>

namespace keel {

inline constexpr int max_terrain_layers = 8;

/// The layers that the landscape is made of with no set-up.
inline constexpr int sand_layer = 0;
inline constexpr int grass_layer = 1;
inline constexpr int rock_layer = 2;
inline constexpr int snow_layer = 3;

/// The ground within a range of heights and of slopes. The default is all of it.
struct LayerRule {
    std::optional<float> lowest{};  ///< Metres in the terrain's own space.
    std::optional<float> highest{}; ///< Likewise.
    Angle least_slope{};            ///< In the world, from 0 to 90 degrees.
    Angle most_slope = degrees(90);
};

/// One kind of ground.
struct TerrainLayer {
    /// Of any size, laid from above with its top left at the north-west corner. Its alpha is ignored.
    Texture texture{};
    /// Metres in the world along each side of one copy of the texture.
    float tile_size = 8;
    /// Multiplies the texture. With no texture, it is the layer's colour.
    Color tint{};
    /// Where the layer covers the landscape and the rules of earlier layers.
    std::optional<LayerRule> rule{};
};

/// How a terrain is drawn. The landscape is sand low down, then grass, rock on slopes and snow on the tops. The layers'
/// own rules cover that, and paint covers all. Heights are metres in the terrain's own space.
struct TerrainLook {
    /// The water line: sand lies below it and a little way above. The default is the lowest ground.
    std::optional<float> shore_height{};
    /// Where snow begins. The default is three quarters of the way from the shore to the highest ground.
    std::optional<float> snow_height{};
    bool snow = true;
    /// Ground steeper than this, in the world, is bare rock. From 0 to 90 degrees. Wide cells average slopes away, so
    /// the default falls from 42 degrees for cells of up to 4 m to 30 degrees for those of 64 m or more.
    std::optional<Angle> rock_slope{};

    /// Sand, grass, rock and snow, then earth, paving, forest and ash, which show only where painted or given a rule.
    std::array<TerrainLayer, max_terrain_layers> layers{{{.tint = {0.62f, 0.51f, 0.30f}},
                                                         {.tint = {0.11f, 0.21f, 0.045f}},
                                                         {.tint = {0.23f, 0.20f, 0.17f}},
                                                         {.tint = {0.82f, 0.84f, 0.88f}},
                                                         {.tint = {0.22f, 0.12f, 0.055f}},
                                                         {.tint = {0.36f, 0.35f, 0.33f}},
                                                         {.tint = {0.025f, 0.075f, 0.025f}},
                                                         {.tint = {0.035f, 0.032f, 0.03f}}}};
    /// How mottled the ground is, and how ragged the layers' edges, from 0 (plain, and fastest) to 1.
    float variation = 1;

    /// How many pixels the drawn ground may stray from the true one. Larger is faster. At least 0.1.
    float pixel_error = 4;

    /// Your own function, which may change the ground before it is lit.
    Shader shader{};
};

} // namespace keel
