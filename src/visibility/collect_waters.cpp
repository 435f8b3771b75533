#include "visibility/collect_waters.hpp"

#include <keel/scene/game_clock.hpp>
#include <keel/scene/scene.hpp>

#include "scene/water_placement.hpp"

#include <algorithm>

namespace keel {

void collect_waters(DrawList& list) {
    list.waters.clear();
    const float blend = list.options.blend;
    list.scene->each<Water>([&](Node node, const Water& water) {
        check_content(water);
        if (!node.is_visible() || (water.size && (water.size->x == 0 || water.size->y == 0))) return;
        const LevelPose pose(node.drawn_matrix(blend));
        const double seconds = list.scene->shared<GameClock>().drawn_seconds(blend);
        list.waters.push_back({water, pose.position, pose.yaw, node.layer(), seconds});
    });
    // Every ray from the eye meets level sheets in this order, backward.
    const float eye_height = list.view.eye().y;
    std::ranges::stable_sort(list.waters, std::greater(),
                             [&](const PlacedWater& placed) { return std::abs(placed.position.y - eye_height); });
}

} // namespace keel
