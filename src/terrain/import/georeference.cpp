// The tags, keys and unit codes are those of OGC GeoTIFF 1.1.
#include "terrain/import/georeference.hpp"

#include "core/fail.hpp"
#include "terrain/import/earth.hpp"

#include <algorithm>
#include <locale>
#include <numbers>
#include <sstream>

namespace keel {
namespace {

enum GeoTag : uint32_t {
    PixelScaleTag = 33550,
    TiePointTag = 33922,
    TransformationTag = 34264,
    KeyDirectoryTag = 34735,
    DoubleParametersTag = 34736,
    TextParametersTag = 34737,
    GdalMetadataTag = 42112,
    GdalNoDataTag = 42113,
};

enum GeoKey : uint16_t {
    ModelTypeKey = 1024,
    GeographicSystemKey = 2048,
    AngularUnitKey = 2054,
    ProjectedSystemKey = 3072,
    LinearUnitKey = 3076,
    LinearUnitSizeKey = 3077,
    VerticalUnitKey = 4099,
};

constexpr double metres_a_foot = 0.3048;
constexpr double metres_a_survey_foot = 1200.0 / 3937;

std::optional<double> geo_key(const TiffFile& file, GeoKey key) {
    // After a header, each entry is a key, the tag that holds its value or 0, a count, and the value or its index.
    constexpr size_t entry_size = 4;
    const std::span<const uint16_t> directory = file.shorts(KeyDirectoryTag);
    const std::span<const double> parameters = file.doubles(DoubleParametersTag);
    for (size_t start = entry_size; start + entry_size <= directory.size(); start += entry_size) {
        const std::span entry = directory.subspan(start, entry_size);
        if (entry[0] != key) continue;
        if (entry[1] == 0) return entry[3];
        if (entry[1] == DoubleParametersTag && entry[3] < parameters.size()) return parameters[entry[3]];
    }
    return std::nullopt;
}

std::optional<double> leading_number(std::string_view text) {
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double number = 0;
    return stream >> number ? std::optional(number) : std::nullopt;
}

/// The text of GDAL's `<Item name="SCALE" sample="0" role="scale">0.1</Item>`, for the first band that has one.
std::string_view gdal_item(const TiffFile& file, std::string_view role) {
    const std::string opening = fmt::format("role=\"{}\">", role);
    std::string_view text = file.text(GdalMetadataTag);
    const size_t start = text.find(opening);
    if (start == std::string_view::npos) return {};
    text.remove_prefix(start + opening.size());
    return text.substr(0, text.find('<'));
}

std::optional<double> metres_in_unit(std::optional<double> code) {
    if (code == 9001) return 1;
    if (code == 9002) return metres_a_foot;
    if (code == 9003) return metres_a_survey_foot;
    if (code == 9036) return 1000;
    return std::nullopt;
}

std::optional<double> horizontal_unit_metres(const TiffFile& file) {
    const std::optional<double> named = metres_in_unit(geo_key(file, LinearUnitKey));
    return named ? named : geo_key(file, LinearUnitSizeKey);
}

bool is_about_a_foot(double metres) {
    return std::abs(metres - metres_a_foot) < 1e-3;
}

double vertical_unit_metres(const TiffFile& file) {
    if (const auto named = metres_in_unit(geo_key(file, VerticalUnitKey))) return *named;
    const std::string_view unit = gdal_item(file, "unittype");
    if (unit == "US survey foot" || unit == "ftUS") return metres_a_survey_foot;
    if (unit == "ft" || unit == "foot" || unit == "feet") return metres_a_foot;
    // A survey that is laid out in feet gives its heights in feet.
    const double horizontal = horizontal_unit_metres(file).value_or(1);
    return unit.empty() && is_about_a_foot(horizontal) ? horizontal : 1;
}

double radians_in_unit(std::optional<double> code) {
    constexpr double degree = std::numbers::pi / 180;
    if (code == 9101) return 1;
    if (code == 9103) return degree / 60;
    if (code == 9104) return degree / 3600;
    return code == 9105 ? std::numbers::pi / 200 : degree;
}

/// In the file's coordinates, with Y to the north.
struct GridPlacement {
    glm::dvec2 column_step;
    glm::dvec2 row_step;
    double middle_northing;
};

std::optional<GridPlacement> grid_placement(const TiffFile& file) {
    const glm::dvec2 middle = glm::dvec2(file.size()) / 2.0;
    if (const auto scale = file.doubles(PixelScaleTag); scale.size() >= 2 && scale[0] != 0 && scale[1] != 0) {
        const auto tie = file.doubles(TiePointTag);
        const double northing = tie.size() >= 6 ? tie[4] - (middle.y - tie[1]) * scale[1] : 0;
        return GridPlacement{{scale[0], 0}, {0, -scale[1]}, northing};
    }
    const auto matrix = file.doubles(TransformationTag);
    if (matrix.size() != 16) return std::nullopt;
    return GridPlacement{
        {matrix[0], matrix[4]}, {matrix[1], matrix[5]}, matrix[4] * middle.x + matrix[5] * middle.y + matrix[7]};
}

bool is_world_mercator(const TiffFile& file) {
    const std::optional<double> system = geo_key(file, ProjectedSystemKey);
    if (system == 3857 || system == 3785 || system == 3395) return true;
    const std::string_view citation = file.text(TextParametersTag);
    return std::ranges::any_of(
        std::initializer_list<std::string_view>{"Pseudo-Mercator", "Web_Mercator", "Popular Visualisation"},
        [&](std::string_view title) { return citation.find(title) != std::string_view::npos; });
}

bool is_geographic(const TiffFile& file) {
    constexpr int geographic_model = 2;
    if (const auto model = geo_key(file, ModelTypeKey)) return model == geographic_model;
    return geo_key(file, GeographicSystemKey) && !geo_key(file, ProjectedSystemKey);
}

HeightmapCell ground_cell(const TiffFile& file, const GridPlacement& grid) {
    const glm::dvec2 stored(glm::length(grid.column_step), glm::length(grid.row_step));
    const auto on_the_globe = [&](glm::dvec2 radians_a_unit, double latitude) {
        if (!(std::abs(latitude) < std::numbers::pi / 2)) fail("{}: is damaged: it lies beyond a pole", file.name());
        return vec2(glm::length(ground_metres(grid.column_step * radians_a_unit, latitude)),
                    glm::length(ground_metres(grid.row_step * radians_a_unit, latitude)));
    };
    // A grid that names no system is in degrees if, as metres, its cells would be under a centimetre.
    const bool seems_geographic =
        file.shorts(KeyDirectoryTag).empty() && stored.y < 0.01 && std::abs(grid.middle_northing) < 90;
    if (is_geographic(file) || seems_geographic) {
        const double unit = radians_in_unit(geo_key(file, AngularUnitKey));
        const bool names_degrees = !seems_geographic && unit == radians_in_unit({});
        return {stored, names_degrees ? "degree" : "", on_the_globe(glm::dvec2(unit), grid.middle_northing * unit)};
    }
    if (is_world_mercator(file)) {
        const double latitude = std::atan(std::sinh(grid.middle_northing / earth_radius));
        return {stored, "metre", on_the_globe(glm::dvec2(1, std::cos(latitude)) / earth_radius, latitude)};
    }
    const double metres = horizontal_unit_metres(file).value_or(1);
    const bool names_metres = metres == 1 && (geo_key(file, LinearUnitKey) || geo_key(file, ProjectedSystemKey));
    if (names_metres) return {stored, "metre", stored};
    return {stored, is_about_a_foot(metres) ? "foot" : "", stored * metres};
}

} // namespace

Georeference read_georeference(const TiffFile& file) {
    const double unit = vertical_unit_metres(file);
    Georeference found{.scale = leading_number(gdal_item(file, "scale")).value_or(1) * unit,
                       .offset = leading_number(gdal_item(file, "offset")).value_or(0) * unit,
                       .no_data_value = leading_number(file.text(GdalNoDataTag))};
    if (const std::optional<GridPlacement> grid = grid_placement(file)) {
        found.cell = ground_cell(file, *grid);
        if (!is_finite(found.cell->metres)) fail("{}: is damaged: its cell size is not finite", file.name());
        found.starts_in_the_east = grid->column_step.x < 0;
        found.starts_in_the_south = grid->row_step.y > 0;
    }
    return found;
}

} // namespace keel
