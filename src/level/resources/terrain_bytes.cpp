#include "level/resources/terrain_bytes.hpp"

#include <cstring>
#include <numeric>

namespace keel {
namespace {

/// Samples along a side. It is a part of the format, whatever size a terrain's tiles come to be.
constexpr int paint_square_side = 64;

size_t sample_count_of(GridRect area) {
    return static_cast<size_t>(area.size().x) * area.size().y;
}

/// How many squares the band has each way.
ivec2 paint_squares_in(GridRect band) {
    return (band.size() + (paint_square_side - 1)) / paint_square_side;
}

GridRect paint_square_at(ivec2 place, GridRect band) {
    const ivec2 begin = band.begin + place * paint_square_side;
    return GridRect{begin, begin + paint_square_side}.clipped(band.end);
}

/// Row by row. Empty if it has no paint.
std::vector<PaintWeights> paint_in_square(const PaintTiles& paint, GridRect square) {
    // The far edges of a tile are in its neighbours too, so the tiles that begin within the square tell all.
    const ivec2 last = paint.tile_count() - 1;
    const GridRect tiles{glm::min(square.begin / TileLayout::tile_cells, last),
                         glm::min((square.end - 1) / TileLayout::tile_cells, last) + 1};
    bool has_tile = false;
    tiles.for_each([&](ivec2 place) { has_tile = has_tile || paint.tile(place) != nullptr; });
    if (!has_tile) return {};

    std::vector<PaintWeights> weights;
    weights.reserve(sample_count_of(square));
    square.for_each([&](ivec2 place) { weights.push_back(paint.sample(place)); });
    if (std::ranges::count(weights, PaintWeights{}) == std::ssize(weights)) weights.clear();
    return weights;
}

} // namespace

std::vector<uint8_t> encode_heights(const HeightTiles& tiles, GridRect band) {
    constexpr int run = TileLayout::tile_cells;
    const int columns = band.size().x;
    std::vector<uint32_t> words(sample_count_of(band));
    for (int y = band.begin.y; y < band.end.y; ++y) {
        const int tile_y = std::min(y / run, tiles.tile_count().y - 1);
        uint32_t* const row = &words[static_cast<size_t>(y - band.begin.y) * columns];
        for (int tile_x = 0; tile_x < tiles.tile_count().x; ++tile_x) {
            const float* const from = tiles.tile({tile_x, tile_y}).heights + (y - tile_y * run) * (run + 1);
            std::memcpy(row + tile_x * run, from, sizeof(float) * std::min(run + 1, columns - tile_x * run));
        }
    }
    std::vector<uint8_t> bytes;
    append_filtered_words(bytes, std::move(words), {1, static_cast<size_t>(columns)});
    return bytes;
}

void decode_heights(BulkCursor& cursor, int columns, std::span<float> heights) {
    const std::vector<uint32_t> words = cursor.filtered_words(heights.size(), {1, static_cast<size_t>(columns)});
    std::memcpy(heights.data(), words.data(), heights.size_bytes());
}

std::vector<uint8_t> encode_paint(const PaintTiles& paint, GridRect band) {
    std::vector<uint8_t> bytes;
    GridRect{{0, 0}, paint_squares_in(band)}.for_each([&](ivec2 place) {
        const std::vector<PaintWeights> weights = paint_in_square(paint, paint_square_at(place, band));
        if (weights.empty()) return;
        append_word(bytes, place.x);
        append_word(bytes, place.y);
        const auto* const first = reinterpret_cast<const uint8_t*>(weights.data());
        bytes.insert(bytes.end(), first, first + std::span(weights).size_bytes());
    });
    return bytes;
}

uint64_t most_paint_bytes(GridRect band) {
    const size_t squares = sample_count_of({{0, 0}, paint_squares_in(band)});
    return sample_count_of(band) * sizeof(PaintWeights) + squares * 2 * bulk_word_bytes;
}

void decode_paint(BulkCursor& cursor, GridRect band, PaintTiles& paint) {
    const glm::uvec2 squares(paint_squares_in(band));
    const auto is_too_much = [](const PaintWeights& one) { return std::accumulate(one.begin(), one.end(), 0) > 255; };
    std::vector<PaintWeights> weights;
    while (!cursor.is_at_end()) {
        const uint32_t column = cursor.word();
        const uint32_t row = cursor.word();
        if (column >= squares.x || row >= squares.y) cursor.refuse("has paint outside its band of the terrain");
        const GridRect square = paint_square_at(ivec2(column, row), band);
        weights.resize(sample_count_of(square));
        const std::span<const uint8_t> bytes = cursor.bytes(std::span(weights).size_bytes());
        std::memcpy(weights.data(), bytes.data(), bytes.size());
        if (std::ranges::any_of(weights, is_too_much)) cursor.refuse("has paint that adds up to more than all");
        paint.write(square, weights);
    }
}

} // namespace keel
