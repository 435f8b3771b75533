#include <keel/terrain/heightmap.hpp>

#include <keel/assets/image_samples.hpp>
#include <keel/core/files.hpp>

#include "core/fail.hpp"

#include <algorithm>
#include <numeric>

namespace keel {
namespace {

Heightmap grey_levels(const ImageSamples& image, std::string_view name) {
    Heightmap map{.size = image.size, .white = static_cast<float>((1 << image.bits) - 1)};
    map.values.resize(image.values.size() / image.channels);
    const bool has_color = image.channels >= 3;
    for (size_t i = 0; i < map.values.size(); ++i) {
        const uint16_t* pixel = &image.values[i * image.channels];
        if (has_color && (pixel[0] != pixel[1] || pixel[0] != pixel[2])) {
            fail("{}: a heightmap must be grey, but the pixel at column {}, row {} is coloured ({}, {}, {})", name,
                 i % image.size.x, i / image.size.x, pixel[0], pixel[1], pixel[2]);
        }
        map.values[i] = pixel[0];
    }
    return map;
}

void add_statistics(Heightmap& map) {
    const auto [lowest, highest] = std::ranges::minmax(map.values);
    map.min = lowest;
    map.max = highest;
    map.mean = std::accumulate(map.values.begin(), map.values.end(), 0.0) / static_cast<double>(map.values.size());
}

} // namespace

Heightmap load_heightmap(const std::filesystem::path& path) {
    const std::string name = to_utf8(path);
    const ImageSamples image = decode_image_samples(read_file(path), name, max_terrain_side);
    Heightmap map = grey_levels(image, name);
    add_statistics(map);
    return map;
}

} // namespace keel
