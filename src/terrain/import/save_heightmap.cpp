#include <keel/terrain/save_heightmap.hpp>

#include <keel/core/files.hpp>
#include <keel/core/parallel.hpp>

#include "assets/png_writer.hpp"
#include "core/fail.hpp"
#include "core/little_endian.hpp"
#include "terrain/import/default_relief.hpp"

#include <algorithm>

namespace keel {
namespace {

void check_ground_fits(const Box& bounds, HeightmapRange range, std::string_view name) {
    check_relief(range.height, name);
    // What rounds to black or white is inside.
    const float slack = range.height / (2 * UINT16_MAX);
    const float top = range.base + range.height;
    if (!(bounds.min.y >= range.base - slack && bounds.max.y <= top + slack)) {
        fail("{}: cannot be written: the ground runs from {} to {} m, outside the range of {} to {}", name,
             bounds.min.y, bounds.max.y, range.base, top);
    }
}

std::vector<uint16_t> quantised_heights(const Terrain& terrain, HeightmapRange range) {
    constexpr size_t rows_a_task = 16;
    const ivec2 size = terrain.samples();
    const double levels_a_metre = range.height > 0 ? UINT16_MAX / static_cast<double>(range.height) : 0;
    std::vector<uint16_t> levels(static_cast<size_t>(size.x) * size.y);
    parallel_for(size.y, rows_a_task, [&](size_t begin, size_t end) {
        for (size_t row = begin; row < end; ++row) {
            for (int column = 0; column < size.x; ++column) {
                const double height = terrain.sample(column, static_cast<int>(row));
                const double level = std::clamp<double>((height - range.base) * levels_a_metre, 0, UINT16_MAX);
                levels[row * size.x + column] = static_cast<uint16_t>(std::lround(level));
            }
        }
    });
    return levels;
}

void write_r16(const std::filesystem::path& path, std::span<const uint16_t> levels) {
    std::vector<uint8_t> bytes;
    bytes.reserve(levels.size_bytes());
    for (const uint16_t level : levels) append_little_endian(bytes, level, sizeof level);
    write_file(path, bytes);
}

} // namespace

HeightmapRange save_heightmap(const Terrain& terrain, const std::filesystem::path& path,
                              std::optional<HeightmapRange> range) {
    const std::string extension = lowercase_extension(path);
    if (extension != ".png" && extension != ".r16" && extension != ".raw") {
        fail("{}: cannot be written: a heightmap is saved as .png, .r16 or .raw", to_utf8(path));
    }
    const Box bounds = terrain.bounds();
    if (range) check_ground_fits(bounds, *range, to_utf8(path));
    const HeightmapRange used = range.value_or(HeightmapRange{.height = bounds.size().y, .base = bounds.min.y});

    const std::vector<uint16_t> levels = quantised_heights(terrain, used);
    if (extension == ".png") {
        write_png(path, terrain.samples(), levels);
    } else {
        write_r16(path, levels);
    }
    return used;
}

} // namespace keel
