#pragma once

#include <keel/math/types.hpp>

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace keel {

/// The most samples along one side of a heightmap or a terrain.
inline constexpr int max_terrain_side = 16385;

/// The kinds of file that `load_heightmap` reads, for messages.
inline constexpr const char* heightmap_extensions = ".png, .bmp, .tga, .jpg, .raw, .r8, .r16, .r32, .hgt, .tif";

/// How a picture's pixels stand for heights.
enum class HeightEncoding {
    Grey,       ///< From black to white. A coloured pixel is refused.
    TerrainRgb, ///< -10000 + 0.1 (65536 R + 256 G + B) metres.
    Terrarium,  ///< 256 R + G + B / 256 - 32768 metres.
};

enum class ByteOrder { Little, Big };

/// What a file cannot say of itself. An option that does not apply to the file is refused.
struct HeightmapOptions {
    HeightEncoding encoding = HeightEncoding::Grey;
    /// Columns and rows of a RAW file. The default is the square that its length makes.
    std::optional<ivec2> raw_size{};
    /// Of a RAW file. The default is little-endian, and big-endian for `.hgt`.
    std::optional<ByteOrder> byte_order{};

    bool operator==(const HeightmapOptions&) const = default;
};

/// The distance between samples, east and south.
struct HeightmapCell {
    glm::dvec2 stored{0}; ///< In the file's own coordinates.
    std::string unit{};   ///< Of those: "degree", "metre", "foot", or empty for none of these.
    vec2 metres{0};       ///< On the ground, at the middle of the map.
};

/// The contents of a heightmap file, with no rescaling.
struct Heightmap {
    ivec2 size{0};             ///< Columns and rows.
    std::vector<float> values; ///< Row by row from the top (north). Cells with no data are filled in.
    std::string format{};      ///< Such as "png-grey16", "geotiff-float32" or "terrarium".

    /// The value that stands for full height: 255, 65535 or 1. Real elevation has none.
    std::optional<float> white{};
    /// Real elevation in metres is `value * scale + offset`.
    double scale = 1;
    double offset = 0;
    std::optional<HeightmapCell> cell{};

    // Of the cells that hold data.
    float min = 0;
    float max = 0;
    double mean = 0;

    size_t no_data = 0;                    ///< How many cells hold none.
    std::optional<double> no_data_value{}; ///< What the file marks them with.
};

/// Reads a picture (.png, .bmp, .tga, .jpg), a RAW file (.raw, .r8, .r16, .r32), an SRTM tile (.hgt) or a GeoTIFF
/// (.tif), by its extension. A cut, damaged or oversized file is refused, and so is one with no data at all.
Heightmap load_heightmap(const std::filesystem::path& path, const HeightmapOptions& options = {});

/// Whether the extension is one that `load_heightmap` reads.
bool is_heightmap_file(const std::filesystem::path& path);

} // namespace keel
