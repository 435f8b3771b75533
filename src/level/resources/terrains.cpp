#include "level/resources/terrains.hpp"

#include "core/fail.hpp"
#include "gameplay/fields/component_types.hpp"
#include "level/resources/terrain_bytes.hpp"

namespace keel {
namespace {

/// Heights and paint are in bands of rows, each a file, so that a stroke changes only one or two.
struct TerrainEntry {
    ivec2 samples{0};
    vec2 cell_size{1};
    std::optional<vec2> first_range{};
    int band_rows = 0;
    std::vector<BulkReference> heights{};
    std::vector<std::optional<BulkReference>> paint{};
    TerrainLook look{};

    void describe(Fields& fields) {
        fields("samples", samples);
        fields("cell_size", cell_size);
        fields("first_range", first_range);
        fields("band_rows", band_rows);
        fields("heights", heights);
        fields("paint", paint);
        fields("look", look);
    }

    size_t band_count() const { return (samples.y + band_rows - 1) / band_rows; }

    GridRect band(size_t index) const {
        const int first = static_cast<int>(index) * band_rows;
        return {{0, first}, {samples.x, std::min(first + band_rows, samples.y)}};
    }
};

/// About a million samples, in whole tiles.
int band_rows_for(ivec2 samples) {
    constexpr int band_cells = 1 << 20;
    constexpr int step = TileLayout::tile_cells;
    const int rows = std::max(band_cells / (samples.x - 1) / step, 1) * step;
    return rows + 1 >= samples.y ? samples.y : rows;
}

TerrainEntry write_terrain_files(const Terrain& terrain, LevelWriter& files) {
    const Heightfield& field = *terrain.heightfield();
    TerrainEntry entry{.samples = terrain.samples(),
                       .cell_size = terrain.cell_size(),
                       .first_range = vec2(field.first_range().low, field.first_range().high),
                       .band_rows = band_rows_for(terrain.samples()),
                       .look = terrain.look()};
    entry.heights.resize(entry.band_count());
    entry.paint.resize(entry.band_count());
    parallel_for(entry.band_count(), 1, [&](size_t index, size_t) {
        entry.heights[index].file = files.add_bulk("heights", encode_heights(field.tiles(), entry.band(index)));
        const std::vector<uint8_t> paint = encode_paint(field.paint(), entry.band(index));
        if (!paint.empty()) entry.paint[index] = BulkReference{files.add_bulk("paint", paint)};
    });
    while (!entry.paint.empty() && !entry.paint.back()) entry.paint.pop_back();
    return entry;
}

void check_terrain_entry(const TerrainEntry& entry) {
    if (entry.samples != glm::clamp(entry.samples, 2, max_terrain_side)) {
        fail("\"samples\" should be columns and rows from 2 to {}", max_terrain_side);
    }
    if (entry.band_rows < 1 || entry.band_rows > max_terrain_side) {
        fail("\"band_rows\" should be from 1 to {}", max_terrain_side);
    }
    const size_t bands = entry.band_count();
    if (entry.heights.size() != bands) fail("\"heights\" should list {} files, not {}", bands, entry.heights.size());
    if (entry.paint.size() > bands) fail("\"paint\" should list at most {} files, not {}", bands, entry.paint.size());
    const vec2 range = entry.first_range.value_or(vec2(0));
    if (range.x > range.y || range != glm::clamp(range, -max_ground_height, max_ground_height)) {
        fail("\"first_range\" should be a lowest and a highest height, within {} metres of 0", max_ground_height);
    }
}

std::shared_ptr<Heightfield> read_terrain_heights(const TerrainEntry& entry, const LevelReader& files) {
    const size_t columns = entry.samples.x;
    // Every band is seen to be there before room is made for them all.
    std::vector<std::vector<uint8_t>> bands(entry.band_count());
    parallel_for(bands.size(), 1, [&](size_t index, size_t) {
        const std::string& file = entry.heights[index].file;
        const int rows = entry.band(index).size().y;
        const size_t length = sizeof(float) * columns * rows;
        bands[index] = files.read_bulk(file, length);
        if (bands[index].size() != length) fail("{}: holds fewer than {} x {} heights", file, columns, rows);
    });

    const size_t count = columns * entry.samples.y;
    const auto room = std::make_unique_for_overwrite<float[]>(count);
    const std::span<float> heights(room.get(), count);
    parallel_for(bands.size(), 1, [&](size_t index, size_t) {
        const std::vector<uint8_t> bytes = std::move(bands[index]);
        const GridRect band = entry.band(index);
        BulkCursor cursor(bytes, entry.heights[index].file);
        decode_heights(cursor, entry.samples.x, heights.subspan(columns * band.begin.y, columns * band.size().y));
    });
    return std::make_shared<Heightfield>(entry.samples, heights, entry.cell_size, "Terrain");
}

void read_terrain_paint(const TerrainEntry& entry, const LevelReader& files, PaintTiles& paint) {
    for (size_t index = 0; index < entry.paint.size(); ++index) {
        if (!entry.paint[index]) continue;
        const std::string& file = entry.paint[index]->file;
        const std::vector<uint8_t> bytes = files.read_bulk(file, most_paint_bytes(entry.band(index)));
        BulkCursor cursor(bytes, file);
        decode_paint(cursor, entry.band(index), paint);
    }
}

} // namespace

const std::string& TerrainEntries::name_of(const Terrain& terrain, FunctionRef<void(Value&)> refer) {
    const std::string*& name = names_[terrain.heightfield()];
    if (name) return *name;
    TerrainEntry entry = write_terrain_files(terrain, files_);
    Value value = capture_fields([&](Fields& fields) { entry.describe(fields); });
    refer(value);
    name = &table_.add("terrain", std::move(value)).first;
    return *name;
}

Terrain read_terrain_entry(const Value& value, const LevelReader& files) {
    TerrainEntry entry;
    apply_fields(value, [&](Fields& fields) { entry.describe(fields); });
    check_terrain_entry(entry);
    const std::shared_ptr<Heightfield> field = read_terrain_heights(entry, files);
    if (entry.first_range) field->restore_first_range({entry.first_range->x, entry.first_range->y});
    read_terrain_paint(entry, files, field->paint());
    Terrain terrain(field);
    terrain.set_look(entry.look);
    return terrain;
}

} // namespace keel
