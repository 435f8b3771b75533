#pragma once

#include "art.hpp"

/// Where the fight is, in metres. It is wider than the view, so the camera slides and the stars show their depth.
inline const keel::Rect field{{-18, -9}, {18, 9}};

/// What outlives a level.
struct Game {
    keel::App& app;
    keel::Random random{};
    keel::Atlas sheet = make_sheet();
    keel::Sound laser = make_tone(1200, 300, 0.12f);
    keel::Sound blast = make_tone(160, 30, 0.45f, 0.6f);
    keel::Sound fanfare = make_tone(300, 900, 0.5f);
    int score = 0;
    int best = 0;
    int lives = 0;
    int wave = 0;
};

/// "ship", "drone", "wasp", "bolt", "bomb" and "blast".
void add_prototypes(Game& game);

/// "title", "play" and "over".
void add_levels(Game& game);
