#pragma once

#include "game.hpp"

namespace broadside {

/// The command line.
struct Settings {
    std::filesystem::path level{};
    bool edit = false;
    std::string language = "en";
    bool autoplay = false;
    bool endless = false;
    bool idle = false;
    std::filesystem::path terrain{};
    std::string encoding{};
    std::string raw_size{};
    std::string byte_order{};
    std::filesystem::path ship{};
    int seed = 1;
    std::filesystem::path write_levels{};

    /// For the App, which fills in the members.
    std::vector<Option> options();
    /// Reads the files that were named. Ends the program with status 2 on bad usage.
    GameOptions game_options() const;
};

/// One of the levels that come with the game.
std::filesystem::path stock_level(size_t index);

} // namespace broadside
