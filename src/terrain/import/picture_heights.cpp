#include <keel/core/files.hpp>

#include "assets/image_codec.hpp"
#include "assets/png_checksums.hpp"
#include "core/little_endian.hpp"
#include "terrain/import/pixel_heights.hpp"
#include "terrain/import/png_heights.hpp"

namespace keel {

Heightmap read_picture_heights(const std::filesystem::path& path, HeightEncoding encoding) {
    const std::string name = to_utf8(path);
    const std::vector<uint8_t> bytes = read_file(path);
    if (has_signature(bytes, "\x89PNG\r\n\x1A\n")) {
        check_png_checksums(bytes, name);
        return decode_png_heights(bytes, name, encoding);
    }

    const DecodedSamples image = decode_samples(bytes, name, max_terrain_side, SampleLayout::AsStored);
    const PixelHeights pixels(image.channels, image.bits, encoding, name);
    Heightmap map = pixels.empty_map(image.size, lowercase_extension(path).substr(1));
    // A BMP's palette has been looked up by now.
    constexpr size_t bmp_depth_offset = 28;
    if (map.white && has_signature(bytes, "BM") && bytes[bmp_depth_offset] == 8) map.format = "bmp-grey8";

    map.values.reserve(image.count() / image.channels);
    const auto* pixel = static_cast<const uint8_t*>(image.values.get());
    for (int row = 0; row < image.size.y; ++row) {
        for (int column = 0; column < image.size.x; ++column, pixel += image.channels) {
            map.values.push_back(pixels.height(pixel, {column, row}));
        }
    }
    return map;
}

} // namespace keel
