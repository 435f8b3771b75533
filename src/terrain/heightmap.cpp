#include <keel/terrain/heightmap.hpp>

#include <keel/core/files.hpp>

#include "core/fail.hpp"
#include "core/out_of_memory.hpp"
#include "terrain/import/fill_voids.hpp"
#include "terrain/import/readers.hpp"

#include <algorithm>

namespace keel {
namespace {

enum class HeightmapKind { Picture, Raw, Tiff };

std::optional<HeightmapKind> heightmap_kind(const std::filesystem::path& path) {
    const std::string extension = lowercase_extension(path);
    const auto is_among = [&](std::initializer_list<std::string_view> choices) {
        return std::ranges::find(choices, extension) != choices.end();
    };
    if (is_among({".png", ".bmp", ".tga", ".jpg", ".jpeg"})) return HeightmapKind::Picture;
    if (is_among({".raw", ".r8", ".r16", ".r32", ".hgt"})) return HeightmapKind::Raw;
    if (is_among({".tif", ".tiff"})) return HeightmapKind::Tiff;
    return std::nullopt;
}

Heightmap read_stored_values(const std::filesystem::path& path, const HeightmapOptions& options) {
    const std::string name = to_utf8(path);
    const uint64_t length = heightmap_file_length(path);
    const std::optional<HeightmapKind> kind = heightmap_kind(path);
    if (!kind) fail("{}: is not a heightmap ({})", name, heightmap_extensions);
    if (length == 0) fail("{}: is empty", name);
    if (kind == HeightmapKind::Raw) {
        check_needs_no_encoding(options.encoding, name);
        return read_raw_heights(path, options);
    }
    if (options.raw_size || options.byte_order) fail("{}: is not a RAW file, so it takes no size or byte order", name);
    return kind == HeightmapKind::Tiff ? read_tiff_heights(path, options.encoding)
                                       : read_picture_heights(path, options.encoding);
}

/// Also turns every cell with no data into NaN.
void add_statistics(Heightmap& map) {
    const float marker = to_stored_height(map.no_data_value.value_or(void_height));
    float lowest = std::numeric_limits<float>::infinity();
    float highest = -lowest;
    double sum = 0;
    for (float& value : map.values) {
        if (std::isnan(value) || value == marker) {
            value = void_height;
            ++map.no_data;
            continue;
        }
        lowest = std::min(lowest, value);
        highest = std::max(highest, value);
        sum += value;
    }
    map.min = lowest;
    map.max = highest;
    map.mean = sum / static_cast<double>(std::max<size_t>(map.values.size() - map.no_data, 1));
}

/// Either encoding read as the other gives heights far past any planet's.
void check_encoding_fits(const Heightmap& map, HeightEncoding encoding, std::string_view name) {
    constexpr float highest_real_ground = 22'000;
    if (encoding == HeightEncoding::Grey || std::max(-map.min, map.max) <= highest_real_ground) return;
    fail("{}: gives heights from {:.0f} to {:.0f} m, so it is not in that encoding; try the other (--encoding)", name,
         map.min, map.max);
}

} // namespace

uint64_t heightmap_file_length(const std::filesystem::path& path) {
    std::error_code error;
    const uint64_t length = std::filesystem::file_size(path, error);
    // Reading gives the better account of what is wrong.
    return error ? read_file(path).size() : length;
}

void check_heightmap_size(int64_t columns, int64_t rows, std::string_view name) {
    if (std::min(columns, rows) < 1 || std::max(columns, rows) > max_terrain_side) {
        fail("{}: is {} x {} samples; each side must be within 1..{}", name, columns, rows, max_terrain_side);
    }
}

void check_needs_no_encoding(HeightEncoding encoding, std::string_view name) {
    if (encoding != HeightEncoding::Grey) fail("{}: is not a colour picture, so it takes no encoding", name);
}

bool is_heightmap_file(const std::filesystem::path& path) {
    return heightmap_kind(path).has_value();
}

Heightmap load_heightmap(const std::filesystem::path& path, const HeightmapOptions& options) try {
    Heightmap map = read_stored_values(path, options);
    add_statistics(map);
    if (map.no_data == map.values.size()) fail("{}: every cell is marked as having no data", to_utf8(path));
    check_encoding_fits(map, options.encoding, to_utf8(path));
    if (map.no_data > 0) fill_voids(map.size, map.values);
    // Terrain tools write floats either as shares of full height or as metres.
    if (map.white && (map.min < 0 || map.max > *map.white)) map.white.reset();
    return map;
} catch (const std::bad_alloc&) {
    fail_for_memory(to_utf8(path));
}

} // namespace keel
