#pragma once

#include <keel/terrain/heightmap.hpp>

#include "support/reference_data.hpp"

#include <cmath>

namespace keel::test {

inline bool needs_raw_size(const Row& row) {
    return row.text("format").starts_with("raw") && row.text("width") != row.text("height");
}

/// Compares all but the samples with a row of heightmaps/expected.tsv.
inline void expect_matches_row(const Heightmap& map, const Row& row) {
    const auto expect_close = [&](double value, const char* column) {
        EXPECT_NEAR(value, row.number(column), std::abs(row.number(column)) * 2e-7) << column;
    };
    EXPECT_EQ(map.format, row.text("format"));
    EXPECT_EQ(map.size, ivec2(row.number("width"), row.number("height")));
    expect_close(map.min, "min");
    expect_close(map.max, "max");
    expect_close(map.mean, "mean");
    EXPECT_EQ(map.no_data, row.number("nodata_count"));

    const bool has_marker = !row.text("nodata_value").empty() && !std::isnan(row.number("nodata_value"));
    ASSERT_EQ(map.no_data_value.has_value(), has_marker);
    if (has_marker) expect_close(*map.no_data_value, "nodata_value");

    ASSERT_EQ(map.cell.has_value(), !row.text("cell_size_x").empty());
    if (!map.cell) return;
    expect_close(map.cell->stored.x, "cell_size_x");
    expect_close(map.cell->stored.y, "cell_size_y");
    EXPECT_EQ(map.cell->unit, row.text("cell_unit"));
}

} // namespace keel::test
