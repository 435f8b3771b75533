#pragma once

#include <keel/terrain/heightmap.hpp>

#include "terrain/import/tiff_file.hpp"

namespace keel {

/// What a TIFF's GeoTIFF and GDAL tags say. The fields are as in `Heightmap`.
struct Georeference {
    std::optional<HeightmapCell> cell{};
    double scale = 1;
    double offset = 0;
    std::optional<double> no_data_value{};
    bool starts_in_the_east = false;
    bool starts_in_the_south = false;
};

Georeference read_georeference(const TiffFile& file);

} // namespace keel
