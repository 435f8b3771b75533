#pragma once

#include <keel/inspector/panel.hpp>

#include "editor/asset_list.hpp"

#include <span>

// The rows that the terrain tools' panels need besides Panel's own. Labels are the editor's, never users' text.
// Each returns whether the user changed its value.
namespace keel {

/// Buttons of which one is down, `columns` to a line. With `swatches`, each has a colour beside its name.
bool toggle_grid(int& index, const std::vector<const char*>& names, int columns, std::span<const Color> swatches = {});
template <class Enum>
    requires std::is_enum_v<Enum>
bool toggle_grid(Enum& value, const std::vector<const char*>& names, int columns) {
    int index = static_cast<int>(value);
    const bool changed = toggle_grid(index, names, columns);
    value = static_cast<Enum>(index);
    return changed;
}

/// Fine at its low end and coarse at its high end.
bool length_slider(Panel& panel, const char* label, float& metres, float least, float most);
/// For a value from 0 to 1.
bool percent_slider(Panel& panel, const char* label, float& share);
bool angle_slider(Panel& panel, const char* label, Angle& angle, Angle least, Angle most);
/// A number, or "Auto" for none. Leaving "Auto" sets it to `first`.
bool automatic_number(Panel& panel, const char* label, std::optional<float>& value, float first,
                      const NumberOptions& options);
/// Returns whether it was clicked.
bool main_button(const char* label);

void colored_text(Panel& panel, std::string_view text, uint32_t color);
void dim_text(Panel& panel, std::string_view text);

struct PickedPicture {
    int built_in = 0;                 ///< Its index, if there is no file.
    const AssetEntry* file = nullptr; ///< Good until the next scan.
};
/// A list of the `built_in` names and then the images of `assets`, which may be null. `current` is what shows.
std::optional<PickedPicture> choose_picture(Panel& panel, const char* label, const AssetList* assets,
                                            bool with_heightmaps, const std::vector<std::string_view>& built_in,
                                            std::string_view current);

} // namespace keel
