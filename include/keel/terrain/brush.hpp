#pragma once

#include <keel/math/angle.hpp>
#include <keel/math/types.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace keel {

class Image;
struct Heightmap;

/// A picture of values from 0 to 1, stretched over a brush's square. Seen from above with -Z up the screen, it is
/// upright and unmirrored. Copies share the values.
class BrushImage {
public:
    BrushImage() = default;
    /// Black and transparent are 0, and opaque white is 1.
    BrushImage(const Image& image);
    /// The lowest value is 0 and the highest is 1, at full precision.
    BrushImage(const Heightmap& map);
    /// Row by row from the top. Throws unless there is one value from 0 to 1 for each pixel.
    BrushImage(ivec2 size, std::span<const float> values);

    bool is_empty() const { return !values_; }
    /// Blended between pixels, from (-1, -1) at the top left to (1, 1). An empty image is 0 all over.
    float at(vec2 point) const;

private:
    ivec2 size_{0};
    std::shared_ptr<const std::vector<float>> values_;
};

enum class BrushTool {
    Raise,
    Lower,
    Smooth,
    Flatten, ///< To the height of the dab's point, or of a stroke's first point.
    Noise,   ///< Adds bumps and dips that stay in the same places wherever the brush goes.
    Stamp,   ///< Moulds the ground to `stamp`, with black at the height that `Flatten` would use.
    Paint,   ///< Covers other paint with `layer`.
    Erase,   ///< Takes off the paint of all layers.
};

enum class BrushShape { Circle, Square, Image };

/// What `Terrain::dab` and `Terrain::stroke` do. Lengths are metres in the world.
struct Brush {
    BrushTool tool = BrushTool::Raise;
    float radius = 10; ///< For a square or an image, half of a side.
    /// Raise, Lower and Noise: metres at the centre. Others: the share of the way to their goal, where 1 is all of it.
    /// In a stroke, it is for each second. From 0 to a million.
    float strength = 1;
    /// The outer share of the radius over which the effect fades smoothly, from 0 (a hard edge) to 1.
    float falloff = 0.5f;
    BrushShape shape = BrushShape::Circle;
    BrushImage image{}; ///< For `BrushShape::Image`: how much of the effect each place takes.
    Angle rotation{};   ///< Counter-clockwise seen from above.

    int layer = 0; ///< For Paint, from 0 to 7.
    BrushImage stamp{};
    float stamp_height = 10; ///< From the stamp's black to its white. A negative one digs.
    float noise_size = 8;    ///< The width of the largest bumps.
    uint32_t seed = 0;       ///< For Noise.
};

} // namespace keel
