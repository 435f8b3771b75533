#pragma once

#include "editor/asset_list.hpp"
#include "editor/assets/model_shelf.hpp"

#include <array>

namespace keel {

struct AssetList::State {
    std::filesystem::path folder;
    AssetScan scan;
    std::vector<AssetEntry> chosen;
    std::vector<AssetEntry> read_ahead; ///< The choice that `read_chosen_ahead` last saw.
    /// Shared with the jobs that load into it.
    std::shared_ptr<ModelShelf> shelf = std::make_shared<ModelShelf>();

    std::array<char, 128> filter{};
    /// Of `scan.files`, those that pass the filter. Nothing when either has changed.
    std::optional<std::vector<const AssetEntry*>> matching_files;
    /// The row on which the button that is held went down.
    std::optional<AssetEntry> held;

    void rescan();
    void draw_filter(Gui& gui);
    std::vector<const AssetEntry*> rows_with(const std::vector<AssetEntry>& prototypes);
    void draw_note(Gui& gui, bool has_rows) const;
    /// Returns whether the user asked to place it.
    bool draw_row(Gui& gui, Document& document, const AssetEntry& asset);
    bool draw_menu(Document& document, const AssetEntry& asset);
    std::optional<vec2> follow_drag(Gui& gui);
};

/// No node if the level has none of that name.
Node find_prototype(Document& document, std::string_view name);

} // namespace keel
