#pragma once

#include "controls.hpp"

namespace broadside {

/// All that is drawn over a level while it is played. `blend` is the draw callback's.
void draw_hud(App& app, Language language, const Gunsight& sight, const Texture& map, float blend);

} // namespace broadside
