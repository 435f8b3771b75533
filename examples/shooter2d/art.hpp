#pragma once

#include <keel/keel.hpp>

/// The first cell of each picture in the sprite sheet.
enum Cell { ShipCell = 0, DroneCell = 2, WaspCell = 4, BoltCell = 6, BombCell = 7, BlastCell = 8 };
inline constexpr int blast_frames = 4;

/// With a file, this would be `Atlas(load_texture("sheet.png"), {.cell = {12, 12}})`.
keel::Atlas make_sheet();

/// A square of scattered stars, to repeat.
keel::Texture make_stars(keel::Random& random, int count);

/// A fading square wave that slides from one pitch to another, in hertz. `noise` is the share of hiss, 0..1.
keel::Sound make_tone(float from, float to, float seconds, float noise = 0);
