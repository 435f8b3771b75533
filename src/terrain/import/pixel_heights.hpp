#pragma once

#include "core/fail.hpp"
#include "terrain/import/readers.hpp"

namespace keel {

/// Turns the pixels of one picture into heights.
class PixelHeights {
public:
    /// `channels` is 1 for grey, 2 for grey and alpha, 3 for RGB and 4 for RGBA. `bits` is 8 or 16.
    PixelHeights(int channels, int bits, HeightEncoding encoding, std::string_view name)
        : channels_(channels), bits_(bits), encoding_(encoding), name_(name) {
        if (channels < 3) check_needs_no_encoding(encoding, name);
    }

    /// A map with no values yet. `container` is such as "png".
    Heightmap empty_map(ivec2 size, std::string_view container) const {
        if (encoding_ == HeightEncoding::TerrainRgb) return {.size = size, .format = "terrain-rgb"};
        if (encoding_ == HeightEncoding::Terrarium) return {.size = size, .format = "terrarium"};
        return {.size = size,
                .format = fmt::format("{}-grey{}", container, channels_ < 3 ? bits_ : 3 * bits_),
                .white = static_cast<float>((1 << bits_) - 1)};
    }

    template <class Sample>
    float height(const Sample* pixel, ivec2 place) const {
        if (encoding_ != HeightEncoding::Grey) {
            if (channels_ == 4 && pixel[3] == 0) return void_height;
            const int spare_bits = bits_ - 8;
            return decoded((pixel[0] >> spare_bits) << 16 | (pixel[1] >> spare_bits) << 8 | pixel[2] >> spare_bits);
        }
        if (channels_ >= 3 && (pixel[0] != pixel[1] || pixel[0] != pixel[2])) {
            fail(
                "{}: a heightmap must be grey, but the pixel at column {}, row {} is coloured ({}, {}, {}); for an "
                "elevation tile, give its encoding (--encoding terrain-rgb or terrarium)",
                name_, place.x, place.y, pixel[0], pixel[1], pixel[2]);
        }
        return pixel[0];
    }

private:
    float decoded(int color) const {
        // Black would be a pit 10 or 32 km deep. It is what tile makers leave where they have no data.
        if (color == 0) return void_height;
        return static_cast<float>(encoding_ == HeightEncoding::TerrainRgb ? color / 10.0 - 10000
                                                                          : color / 256.0 - 32768);
    }

    int channels_;
    int bits_;
    HeightEncoding encoding_;
    std::string_view name_;
};

} // namespace keel
