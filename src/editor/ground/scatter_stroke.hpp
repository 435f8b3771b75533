#pragma once

#include <keel/math/random.hpp>

#include "editor/assets/model_shelf.hpp"
#include "editor/document.hpp"
#include "editor/ground/spot_grid.hpp"

namespace keel {

/// The children of a node with this tag are what has been scattered.
inline constexpr std::string_view scatter_group_tag = "scatter";

struct ScatterSettings {
    /// The least distance between two, in metres. Unset, it follows the size of what is scattered.
    std::optional<float> spacing{};
    float density = 0.6f; ///< The share of places that one stroke tries to fill.
    vec2 scales{0.8f, 1.2f};
    bool random_yaw = true;
    float tilt = 0; ///< From upright, at 0, to square with the ground, at 1.
    Angle steepest = degrees(35);
    bool avoids_water = true;
    int seed = 1;
};

float scatter_spacing(const ScatterSettings& settings, std::span<const Placeable> things);

/// What is scattered in the visible groups, by place.
SpotGrid scattered_spots(const Scene& scene, float cell_size);

/// Adds things to the level for one stroke, and records them in its history.
class ScatterStroke {
public:
    /// `number` sets this stroke's places apart from those of others with the same seed.
    ScatterStroke(Document& document, const ScatterSettings& settings, std::vector<Placeable> things, uint32_t number);

    float spacing() const { return spacing_; }
    /// Scatters over the part of the circle that the last one did not cover.
    void cover(const Circle& circle);
    /// Puts one at the very spot, if the stroke has placed none and the rules allow it.
    void ensure_one(vec2 spot);

private:
    void try_at(vec2 spot, Random& random);
    Node group();

    Document& document_;
    ScatterSettings settings_;
    std::vector<Placeable> things_;
    uint32_t seed_;
    float spacing_;
    SpotGrid taken_;
    Circle covered_{};
    Node group_;
};

} // namespace keel
