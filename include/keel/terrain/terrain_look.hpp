#pragma once

#include <keel/math/angle.hpp>
#include <keel/math/color.hpp>

#include <optional>

namespace keel {

/// How a terrain is drawn: sand low down, then grass, rock on slopes and snow on the tops.
/// Heights are metres in the terrain's own space.
struct TerrainLook {
    /// The water line: sand lies below it and a little way above. The default is the lowest ground.
    std::optional<float> shore_height{};
    /// Where snow begins. The default is three quarters of the way from the shore to the highest ground.
    std::optional<float> snow_height{};
    bool snow = true;
    /// Ground steeper than this, in the world, is bare rock. From 0 to 90 degrees.
    Angle rock_slope = degrees(42);

    Color sand_color{0.62f, 0.51f, 0.30f};
    Color grass_color{0.11f, 0.21f, 0.045f};
    Color rock_color{0.23f, 0.20f, 0.17f};
    Color snow_color{0.82f, 0.84f, 0.88f};
    /// How mottled the ground is, from 0 (plain colours) to 1.
    float variation = 1;

    /// How many pixels the drawn ground may stray from the true one. Larger is faster. At least 0.1.
    float pixel_error = 4;
};

} // namespace keel
