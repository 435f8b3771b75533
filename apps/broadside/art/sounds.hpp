#pragma once

#include "compass.hpp"

namespace broadside {

/// Every sound effect, synthesised once: `scene.shared<Sounds>()`.
struct Sounds {
    Sounds();

    Sound cannon;
    Sound blast;
    Sound splash;
    Sound crunch; ///< Of the hull.
    Sound roar;
    Sound whoosh;
    Sound wail;
    Sound chime;
    Sound click;
    Sound fanfare;
    Sound dirge;
};

/// One shanty, played three ways.
enum class Tune { Silence, Jig, Nocturne, Battle };

Music compose(Tune tune);

} // namespace broadside
