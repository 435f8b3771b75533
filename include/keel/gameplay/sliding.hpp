#pragma once

#include <keel/scene/query.hpp>

namespace keel {

/// The body that `move_and_slide` moves: a sphere or an upright capsule, in metres, whatever the node's turn or scale.
struct SlideOptions {
    float radius = 0.5f;
    float height = 0; ///< From bottom to top. Up to twice the radius, the body is a sphere.
    /// From the node to the body's centre, along the world's axes. For a node at its feet, half the height up.
    vec3 offset{0};
    /// Keeps the node at its height, as for a ship: it neither climbs a shore nor is pushed under.
    bool horizontal = false;
    /// The steepest ground, under 90 degrees. The body stands still on ground, stays on it going downhill, and cannot
    /// walk up anything steeper. With `std::nullopt`, as for a thing that flies, every surface is a wall to slide
    /// along.
    std::optional<Angle> max_slope = degrees(45);
    LayerMask layers = all_layers; ///< What is in its way.
};

struct Slide {
    vec3 moved{0};
    /// Each surface that turned, stopped or pushed it, in order. A distance is how far it had gone by then.
    std::vector<Hit> touched;
    /// What it stands on at the end.
    std::optional<Hit> ground;

    bool on_ground() const { return ground.has_value(); }
};

/// Moves the node by `motion` in the world, at any speed, sliding along the meshes and terrains in its way. If it
/// starts in one, it is pushed out first. Its own subtree is never in the way. Throws for a value that is out of range.
Slide move_and_slide(Node node, vec3 motion, const SlideOptions& options = {});

} // namespace keel
