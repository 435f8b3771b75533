#include "terrain/import/georeference.hpp"
#include "terrain/import/pixel_heights.hpp"

#include <algorithm>
#include <array>

namespace keel {
namespace {

std::optional<float> tiff_white(std::string_view type) {
    if (type == "uint8") return UINT8_MAX;
    if (type == "uint16") return UINT16_MAX;
    return type.starts_with("float") ? std::optional(1.0f) : std::nullopt;
}

bool is_colour_tiff(const TiffFile& file) {
    const uint16_t model = file.setting(TIFFTAG_PHOTOMETRIC);
    return (model == PHOTOMETRIC_RGB || model == PHOTOMETRIC_YCBCR) && file.setting(TIFFTAG_SAMPLESPERPIXEL) >= 3 &&
           (file.sample_type() == "uint8" || file.sample_type() == "uint16");
}

std::vector<uint16_t> tiff_channel(TiffFile& file, uint16_t band) {
    const std::vector<float> values = file.read_band(band, 0);
    return {values.begin(), values.end()};
}

Heightmap read_colour_tiff(TiffFile& file, HeightEncoding encoding) {
    const PixelHeights pixels(3, file.setting(TIFFTAG_BITSPERSAMPLE), encoding, file.name());
    Heightmap map = pixels.empty_map(file.size(), "tiff");
    const std::vector<uint16_t> red = tiff_channel(file, 0);
    const std::vector<uint16_t> green = tiff_channel(file, 1);
    map.values = file.read_band(2, 0);
    for (size_t i = 0; i < map.values.size(); ++i) {
        const std::array pixel{red[i], green[i], static_cast<uint16_t>(map.values[i])};
        map.values[i] = pixels.height(pixel.data(), ivec2(i % map.size.x, i / map.size.x));
    }
    return map;
}

Heightmap read_first_band(TiffFile& file, const Georeference& reference) {
    const std::string type = file.sample_type();
    // With none of a survey's tags, it is a picture from a paint program or a terrain tool.
    const bool is_survey = reference.cell || reference.no_data_value;
    const bool marks_voids = !file.text(TIFFTAG_GDAL_NODATA).empty();
    Heightmap map{.size = file.size(),
                  .values = file.read_band(0, marks_voids ? void_height : 0),
                  .format = (is_survey ? "geotiff-" : "tiff-") + type,
                  .white = is_survey ? std::nullopt : tiff_white(type),
                  .scale = reference.scale,
                  .offset = reference.offset,
                  .no_data_value = reference.no_data_value};
    // SRTM's mark often outlives the tag that named it.
    if (is_survey && type == "int16") std::ranges::replace(map.values, float{INT16_MIN}, void_height);
    return map;
}

void put_north_west_first(Heightmap& map, const Georeference& reference) {
    // Reversing the whole grid mirrors it both ways.
    if (reference.starts_in_the_south) std::ranges::reverse(map.values);
    if (reference.starts_in_the_south == reference.starts_in_the_east) return;
    for (auto row = map.values.begin(); row != map.values.end(); row += map.size.x) std::reverse(row, row + map.size.x);
}

} // namespace

Heightmap read_tiff_heights(const std::filesystem::path& path, HeightEncoding encoding) {
    TiffFile file(path);
    const Georeference reference = read_georeference(file);
    const bool is_colour = is_colour_tiff(file);
    if (!is_colour) check_needs_no_encoding(encoding, file.name());
    Heightmap map = is_colour ? read_colour_tiff(file, encoding) : read_first_band(file, reference);
    map.cell = reference.cell;
    put_north_west_first(map, reference);
    return map;
}

} // namespace keel
