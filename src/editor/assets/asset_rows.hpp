#pragma once

#include "editor/assets/asset_scan.hpp"
#include "inspector/gui.hpp"

namespace keel {

/// One row of the asset list, as an ImGui item: an icon, the name and the dim folder.
void draw_asset_row(Gui& gui, const AssetEntry& asset, bool is_chosen);
/// From the top of one row to the top of the next.
float asset_row_pitch();

/// The icon and name beside the pointer, over everything.
void draw_dragged_asset(Gui& gui, const AssetEntry& asset);

} // namespace keel
