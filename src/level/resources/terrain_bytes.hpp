#pragma once

#include "level/resources/bulk_bytes.hpp"
#include "terrain/heightfield.hpp"

// A band is a rectangle of whole rows of a terrain's samples.
namespace keel {

std::vector<uint8_t> encode_heights(const HeightTiles& tiles, GridRect band);
/// Fills `heights` with whole rows of `columns`.
void decode_heights(BulkCursor& cursor, int columns, std::span<float> heights);

/// The squares of the band that have any paint: no bytes if none has.
std::vector<uint8_t> encode_paint(const PaintTiles& paint, GridRect band);
/// The most that `encode_paint` gives.
uint64_t most_paint_bytes(GridRect band);
void decode_paint(BulkCursor& cursor, GridRect band, PaintTiles& paint);

} // namespace keel
