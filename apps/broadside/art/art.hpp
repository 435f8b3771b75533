#pragma once

#include "compass.hpp"

// Every model faces -Z, with the ground or the waterline at y = 0.
namespace broadside {

/// A two-master with a raised quarterdeck.
Model make_ship_model();
/// It has a post beneath, for where it is raised off the deck.
Mesh make_turret_mesh();
/// Where the gun pivots, in the turret's space.
inline constexpr vec3 gun_pivot{0, 1.15f, -0.5f};
Mesh make_gun_mesh();
inline constexpr float gun_length = 3.6f;

// Each monster has the clips "idle", "walk", "attack" and "die".
Model make_cyclops();
Model make_crab();
Model make_serpent();
Model make_wyvern();
Model make_kraken();

Mesh make_palm();
Mesh make_tree();
Mesh make_rock();
Mesh make_cloud();
Mesh make_hut();
Mesh make_barrel();
Mesh make_tentacle();
/// A raft with a post, from which a lantern hangs at `lantern_place`.
Mesh make_lantern_post();
inline constexpr vec3 lantern_place{1.5f, 5.2f, 0};

Texture paint_magic_circle();
/// A white ring round a faint disc, to be tinted.
Texture paint_warning();

} // namespace broadside
