#pragma once

namespace keel {

/// The window that lists every shortcut, while `shown`.
void draw_shortcut_list(bool& shown);

} // namespace keel
