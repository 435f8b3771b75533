#pragma once

#include <keel/inspector/panel.hpp>

#include "editor/asset_list.hpp"

namespace keel {

/// Makes a terrain: flat, generated or from a heightmap.
class TerrainForm {
public:
    TerrainForm();
    ~TerrainForm();

    /// Returns true once it has started the job. What is wrong with the user's input shows in the form.
    bool draw(Panel& panel, Document& document, AssetList& assets, const StartJob& start_job);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace keel
