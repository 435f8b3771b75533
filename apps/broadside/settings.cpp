#include "settings.hpp"

#include "maker/islands.hpp"
#include "maker/maker.hpp"
#include "shipyard.hpp"

#include <cstdlib>
#include <iostream>

namespace broadside {
namespace {

[[noreturn]] void refuse_option(std::string_view option, std::string_view wanted, const std::string& text) {
    std::cerr << "error: " << option << ": needs " << wanted << ", not \"" << text << "\" (see --help)\n";
    std::exit(2);
}

HeightmapOptions heightmap_options(const std::string& encoding, const std::string& size, const std::string& order) {
    HeightmapOptions options;
    if (!encoding.empty()) {
        if (encoding != "terrain-rgb" && encoding != "terrarium")
            refuse_option("--encoding", "terrain-rgb or terrarium", encoding);
        options.encoding = encoding == "terrarium" ? HeightEncoding::Terrarium : HeightEncoding::TerrainRgb;
    }
    if (!order.empty()) {
        if (order != "little" && order != "big") refuse_option("--byte-order", "little or big", order);
        options.byte_order = order == "big" ? ByteOrder::Big : ByteOrder::Little;
    }
    if (!size.empty()) {
        options.raw_size = parse_size(size, max_terrain_side);
        if (!options.raw_size) refuse_option("--raw-size", "WxH", size);
    }
    return options;
}

} // namespace

std::vector<Option> Settings::options() {
    return {{"--language", &language, "en or ko"},
            {"--level", &level, "A level file to play in place of the three"},
            {"file", &level, "A level file to play or edit, as with --level"},
            {"--edit", &edit, "Opens the level, or the first, in the editor, where F5 plays it"},
            {"--autoplay", &autoplay, "Plays by itself, from the title to victory"},
            {"--endless", &endless, "Autoplays round and round; headless, it draws now and then and reports memory"},
            {"--idle", &idle, "Leaves the title and then touches nothing, until the ship is sunk"},
            {"--terrain", &terrain, "A heightmap to flood and play on"},
            {"--encoding", &encoding, "Of a colour heightmap: terrain-rgb or terrarium"},
            {"--raw-size", &raw_size, "Of a RAW heightmap that is not square: WxH"},
            {"--byte-order", &byte_order, "Of a RAW heightmap: little or big"},
            {"--ship", &ship, "A glTF model to sail in"},
            {"--seed", &seed, "Any but 1 makes new islands, with new lairs"},
            {"--write-levels", &write_levels, "Saves the levels of --seed or --terrain in this folder, and ends"}};
}

GameOptions Settings::game_options() const {
    if (language != "en" && language != "ko") refuse_option("--language", "en or ko", language);
    GameOptions game{.language = language == "ko" ? Language::Korean : Language::English};
    const HeightmapOptions format = heightmap_options(encoding, raw_size, byte_order);
    if (!ship.empty()) game.ship = load_ship(ship);
    std::optional<Grid> map;
    if (!terrain.empty()) map = flood(load_terrain(terrain, {.file = format}), seed);

    if (!level.empty() && !edit) {
        game.levels = {[file = level](Scene& scene) { load_level(scene, file); }};
        return game;
    }
    for (size_t index = 0; index < level_files.size(); ++index) {
        if (map || seed != 1 || !write_levels.empty()) {
            game.levels.emplace_back(
                [index, map, chosen = seed](Scene& scene) { make_level(scene, index, chosen, map); });
        } else {
            game.levels.emplace_back([index](Scene& scene) { load_level(scene, stock_level(index)); });
        }
    }
    return game;
}

std::filesystem::path stock_level(size_t index) {
    return program_folder() / "levels" / level_files.at(index);
}

} // namespace broadside
