#pragma once

#include "editor/assets/asset_scan.hpp"
#include "editor/document.hpp"
#include "editor/progress.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

namespace keel {

class Gui;
class Placeable;

/// The models and images under the level's folder and the scene's prototypes, to choose from and to place.
class AssetList {
public:
    AssetList();
    ~AssetList();

    /// Lists what is under the folder, as far as a moment's search finds. A missing folder is an empty one.
    void scan(const std::filesystem::path& folder);
    /// Absolute paths.
    std::vector<std::filesystem::path> images() const;
    const std::vector<AssetEntry>& files() const;
    const std::filesystem::path& folder() const;

    /// What the user has clicked, the latest last. A prototype among them may have been deleted since.
    const std::vector<AssetEntry>& chosen() const;
    void choose(std::vector<AssetEntry> assets);
    /// The chosen models and prototypes. It reads any model that has not been read.
    std::vector<Placeable> load_chosen(Document& document);
    /// Has jobs read those models. It tries once for each choice, so it may be called often.
    void read_chosen_ahead(const StartJob& start_job);

    /// The user's wish to have `place_chosen` called.
    struct Placing {
        std::optional<vec2> pixel; ///< Where it was dropped. None for a double click.
    };
    /// Fills the rest of the current ImGui window.
    std::optional<Placing> draw(Gui& gui, Document& document);

    // Each of these is one step to undo, and selects what it made.

    /// Throws if nothing is chosen.
    void place_chosen(Document& document, vec3 point, const StartJob& start_job);
    /// A model stands on the point, an image becomes a decal on terrain or else a sprite, and a file that can only be
    /// a heightmap becomes a terrain. Throws for any other.
    void place_file(Document& document, const std::filesystem::path& file, vec3 point, const StartJob& start_job);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace keel
