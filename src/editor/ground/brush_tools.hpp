#pragma once

#include "editor/asset_list.hpp"
#include "editor/tool.hpp"

// Each of these acts on the terrain under the pointer, and each stroke is one step to undo.
namespace keel {

/// With `assets`, which must outlive the tool, its panel offers their images as shapes and stamps.
std::unique_ptr<Tool> make_sculpt_tool(AssetList* assets = nullptr);
/// Likewise, as shapes and as the layers' textures.
std::unique_ptr<Tool> make_paint_tool(AssetList* assets = nullptr);
/// Scatters the models and prototypes that are chosen in `assets`.
std::unique_ptr<Tool> make_scatter_tool(AssetList& assets);

} // namespace keel
