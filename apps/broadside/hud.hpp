#pragma once

#include "controls.hpp"

namespace broadside {

/// What the player most needs to be told now. It is usually empty.
Phrase advice_for(Scene& scene);

/// All that is drawn over a level while it is played. `blend` is the draw callback's.
void draw_hud(App& app, Language language, const Gunsight& sight, const Texture& map, float blend);

} // namespace broadside
