#include "terrain/heightfield.hpp"

#include <keel/terrain/heightmap.hpp>

#include "core/fail.hpp"

namespace keel {
namespace {

// Far beyond any use, and small enough that no sum or product of them overflows.
constexpr float min_cell_size = 1e-6f;
constexpr float max_cell_size = 1e6f;

void check_height_count(ivec2 size, size_t count, std::string_view name) {
    const size_t needed = static_cast<size_t>(size.x) * size.y;
    if (count != needed) fail("{}: {} x {} samples need {} heights, not {}", name, size.x, size.y, needed, count);
}

ivec2 checked_samples(ivec2 samples, size_t height_count, vec2 cell_size, std::string_view name) {
    if (samples != glm::clamp(samples, 2, max_terrain_side)) {
        fail("{}: a terrain has 2 to {} samples a side, not {} x {}", name, max_terrain_side, samples.x, samples.y);
    }
    if (!is_finite(cell_size) || cell_size != glm::clamp(cell_size, min_cell_size, max_cell_size)) {
        fail("{}: the cell size must be from {} to {} metres, not {} x {}", name, min_cell_size, max_cell_size,
             cell_size.x, cell_size.y);
    }
    check_height_count(samples, height_count, name);
    return samples;
}

void check_heights(GridRect area, std::span<const float> heights, std::string_view name) {
    check_height_count(area.size(), heights.size(), name);
    const auto is_bad = [](float height) { return !(std::abs(height) <= max_ground_height); };
    // Counting, unlike searching, compiles to SIMD.
    if (std::ranges::count_if(heights, is_bad) == 0) return;
    const int index = static_cast<int>(std::ranges::find_if(heights, is_bad) - heights.begin());
    fail("{}: the height at column {}, row {} is {}; it must be a number within {} metres of 0", name,
         area.begin.x + index % area.size().x, area.begin.y + index / area.size().x, heights[index], max_ground_height);
}

} // namespace

Heightfield::Heightfield(ivec2 samples, std::span<const float> heights, vec2 cell_size, std::string_view name)
    : tiles_(checked_samples(samples, heights.size(), cell_size, name)),
      pyramid_(tiles_.tile_count()),
      detail_(tiles_.cells()),
      paint_(tiles_),
      cell_size_(cell_size),
      half_extent_(vec2(tiles_.cells()) * cell_size / 2.0f),
      spacing_(glm::dvec2(half_extent_) * 2.0 / glm::dvec2(tiles_.cells())) {
    write({{0, 0}, samples}, heights, name);
    first_range_ = pyramid_.range();
}

Box Heightfield::bounds() const {
    const HeightRange range = pyramid_.range();
    return {{-half_extent_.x, range.low, -half_extent_.y}, {half_extent_.x, range.high, half_extent_.y}};
}

glm::dvec2 Heightfield::to_grid(glm::dvec2 point) const {
    return glm::clamp((point + glm::dvec2(half_extent_)) / spacing_, glm::dvec2(0), glm::dvec2(tiles_.cells()));
}

glm::dvec2 Heightfield::from_grid(glm::dvec2 point) const {
    return point * spacing_ - glm::dvec2(half_extent_);
}

void Heightfield::write(GridRect area, std::span<const float> heights, std::string_view name) {
    const ivec2 size = area.size();
    if (area.is_empty() || area.clipped(tiles_.samples()).size() != size) {
        fail("{}: {} x {} samples at column {}, row {} are not a part of the terrain", name, size.x, size.y,
             area.begin.x, area.begin.y);
    }
    check_heights(area, heights, name);
    refresh(tiles_.write(area, heights));
}

void Heightfield::refresh(GridRect changed) {
    pyramid_.update(tiles_, changed);
    detail_.update(tiles_, pyramid_, changed);
}

} // namespace keel
