#pragma once

#include "grid.hpp"

namespace broadside {

/// Where a voyage begins.
struct Berth {
    vec2 place{0};
    Angle heading;
    vec2 landfall{0}; ///< The shore that lies dead ahead.

    /// Metres from the line that runs from here to a little way inland. It is left clear, for the view.
    float distance_off_course(vec2 other) const;
};

/// What a navigator knows of the map: how high the ground is, and how much room there is to sail.
class Chart {
public:
    /// `heights` are metres above the sea. Water is deepened away from every shore.
    explicit Chart(Grid heights);

    const Grid& heights() const { return heights_; }
    /// Metres to the nearest land, which can reach a whole cell past its last point.
    float offshore(vec2 place) const { return offshore_.at(place) - offshore_.cell; }
    /// Metres to the nearest land or edge of the map.
    float sea_room(vec2 place) const;

    /// Where a circle of `radius` ends up if it moves by `step`, sliding along whatever is in its way.
    vec2 slide(vec2 from, vec2 step, float radius) const;

    /// In the widest water within sight of land, facing the finest view.
    Berth find_berth() const;

private:
    vec2 toward_open_water(vec2 place) const;
    vec2 widest_water() const;

    Grid heights_;
    Grid offshore_;
};

/// Of whatever terrains the scene has.
Chart survey(const Scene& scene);

} // namespace broadside
