#pragma once

#include "editor/document.hpp"
#include "editor/progress.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

namespace keel {

class Gui;

/// The models and images under the level's folder and the scene's prototypes, to choose from and to place.
/// It must outlive the jobs that it starts.
class AssetList {
public:
    AssetList();
    ~AssetList();

    /// Lists what is under the folder, as far as a moment's search finds. A missing folder is an empty one.
    void scan(const std::filesystem::path& folder);
    /// Absolute paths.
    std::vector<std::filesystem::path> images() const;

    /// The user's wish to have `place_chosen` called.
    struct Placing {
        std::optional<vec2> pixel; ///< Where it was dropped. None for a double click.
    };
    /// Fills the rest of the current ImGui window.
    std::optional<Placing> draw(Gui& gui, Document& document);

    // Each of these is one step to undo, and selects what it made.

    void place_chosen(Document& document, vec3 point, const StartJob& start_job);
    /// Throws for a file that is neither a model, an image nor a heightmap.
    void place_file(Document& document, const std::filesystem::path& file, vec3 point, const StartJob& start_job);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace keel
