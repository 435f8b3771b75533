// An input is four bytes that choose the file's name and the options, and then the file.
#include <keel/core/files.hpp>
#include <keel/terrain/load_terrain.hpp>

#include "target.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace keel::fuzz {
namespace {

constexpr std::array height_file_names{"a.raw", "a.r8", "a.r16", "a.r32", "a.hgt", "N44W072.hgt", "s89e000.HGT"};
constexpr size_t choice_bytes = 4;

enum HeightChoice : uint8_t { GivesSize = 1, GivesOrder = 2, IsBigEndian = 4, GivesHeight = 8 };

std::vector<std::string> prepare_heights(const std::filesystem::path&) {
    std::vector<std::string> seeds;
    for (size_t name = 0; name < height_file_names.size(); ++name) {
        for (const int length : {25, 50, 100}) {
            std::string& seed = seeds.emplace_back(std::string{static_cast<char>(name), 0, 5, 5});
            for (int i = 0; i < length; ++i) seed += static_cast<char>(i % 64);
        }
    }
    return seeds;
}

TerrainOptions chosen_options(std::string_view choices) {
    TerrainOptions options;
    const auto is_chosen = [&](HeightChoice choice) { return (choices[1] & choice) != 0; };
    if (is_chosen(GivesSize)) options.file.raw_size = ivec2(choices[2], choices[3]);
    if (is_chosen(GivesOrder)) options.file.byte_order = is_chosen(IsBigEndian) ? ByteOrder::Big : ByteOrder::Little;
    if (is_chosen(GivesHeight)) options.height = 100;
    return options;
}

void run_heights(std::string_view input, const std::filesystem::path& scratch) {
    if (input.size() < choice_bytes) return;
    const std::filesystem::path file =
        scratch / height_file_names[static_cast<uint8_t>(input[0]) % height_file_names.size()];
    write_file(file, input.substr(choice_bytes));
    const TerrainOptions options = chosen_options(input);

    Heightmap map;
    if (!accepts([&] { map = load_heightmap(file, options.file); })) return;
    require(map.values.size() == static_cast<size_t>(map.size.x) * map.size.y, "a heightmap has every sample");
    require(std::ranges::all_of(map.values, [](float value) { return std::isfinite(value); }), "heights are finite");
    require(map.min <= map.max && std::isfinite(map.mean), "a heightmap has a range and a mean");

    std::optional<Terrain> terrain;
    if (!accepts([&] { terrain = load_terrain(file, options); })) return;
    require(std::isfinite(terrain->height_at(0, 0).value()), "the ground has a height at its middle");
    terrain->normal_at(0, 0);
    terrain->line_of_sight(terrain->bounds().min, terrain->bounds().max);
}

} // namespace

Target heights_target() {
    return {"heights", prepare_heights, run_heights};
}

} // namespace keel::fuzz
