#pragma once

namespace keel {

/// The game time that water and shaders move by: `scene.shared<GameClock>()`. `App` sets it in every tick. Without an
/// app it stands still, unless you set it.
struct GameClock {
    double seconds = 0; ///< At the end of the latest tick.
    double tick = 0;    ///< How long that tick was.

    /// The time that is drawn `blend` of the way (0..1) through the latest tick.
    double drawn_seconds(float blend) const { return seconds - tick * (1 - blend); }
};

} // namespace keel
