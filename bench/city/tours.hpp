#pragma once

#include <keel/math/view.hpp>
#include <keel/scene/scene.hpp>

#include <filesystem>
#include <functional>
#include <vector>

namespace bench {

/// The frames in which a scene is shown.
struct Tour {
    std::vector<keel::View> views;
    /// Moves the scene on by a tick.
    std::function<void()> tick = [] {};
};

// Each fills an empty scene. But for the open field, there is a jump cut between views.

/// The city with its buildings rotated and a tenth of its props moving, from streets and roofs.
Tour build_moving_city(keel::Scene& scene, unsigned seed);
/// One storey of furnished rooms, whose walls and doorways are pieces that abut.
Tour build_rooms(keel::Scene& scene, unsigned seed);
/// Terrain with 200,000 trees, seen from the ground.
Tour build_hills(keel::Scene& scene, unsigned seed);
/// Streets of the model in `windmill_file()`.
Tour build_town(keel::Scene& scene, unsigned seed);
/// A flight over scattered things that hide little.
Tour build_open_field(keel::Scene& scene, unsigned seed);

/// Under the folder that KEEL_TEST_DATA names, or ../shared/data. It may be missing.
std::filesystem::path windmill_file();

} // namespace bench
