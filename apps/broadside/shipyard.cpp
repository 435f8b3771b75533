#include "shipyard.hpp"

#include "grid.hpp"

#include <limits>
#include <numeric>

namespace broadside {
namespace {

constexpr float no_surface = -1;
constexpr float turret_radius = 1.3f;

// Turned by `yaw`, scaled to a ship's size, centred, and standing on y = 0.
Transform placement_on_slipway(const Box& bounds, Angle yaw) {
    constexpr vec3 largest_size(10, 22, ship_length);
    const quat rotation = to_rotation({.yaw = yaw});
    const Box turned = bounds.transformed(glm::mat4_cast(rotation));
    const vec3 excess = turned.size() / largest_size;
    const float scale = 1 / std::max({excess.x, excess.y, excess.z});
    return {-in_world(on_map(turned.center()), turned.min.y) * scale, rotation, vec3(scale)};
}

// The height of the topmost surface at each point, as seen from above.
Grid deck_plan(const Model& model, const Transform& placement) {
    constexpr float above_the_masts = 30;
    Scene slipway;
    slipway.add(model).set_local_transform(placement);
    return Grid({41, 81}, ship_length / 80, [&](vec2 place) {
        const auto hit = slipway.raycast({in_world(place, above_the_masts), {0, -1, 0}});
        return hit ? std::max(hit->point.y, 0.0f) : no_surface;
    });
}

bool is_surface(float height) {
    return height != no_surface;
}

// A bow is much narrower than a stern. Where the ends are alike, the file is taken at its word.
bool faces_astern(const Grid& plan) {
    std::vector<ptrdiff_t> beams;
    for (auto row = plan.values.begin(); row != plan.values.end(); row += plan.size.x) {
        if (const ptrdiff_t beam = std::count_if(row, row + plan.size.x, is_surface)) beams.push_back(beam);
    }
    const ptrdiff_t end_rows = std::ssize(beams) / 5;
    const ptrdiff_t fore = std::reduce(beams.begin(), beams.begin() + end_rows);
    const ptrdiff_t aft = std::reduce(beams.end() - end_rows, beams.end());
    return 3 * aft < 2 * fore;
}

float typical_deck_height(const Grid& plan) {
    std::vector<float> heights = plan.values;
    std::erase(heights, no_surface);
    if (heights.empty()) return 0;
    std::ranges::sort(heights);
    return heights[heights.size() / 2];
}

/// What lies under a turret at one point of the centre line.
struct Footing {
    float unevenness = 0; ///< From 0 on a flat deck to 1 among masts, steps and thin air.
    float rail = 0;       ///< The height of anything low enough for the turret to be raised over.
};

Footing footing_at(const Grid& plan, int row) {
    constexpr float tallest_rail = 1.5f;
    const int middle = plan.size.x / 2;
    const int span = static_cast<int>(turret_radius / plan.cell);
    const auto points = static_cast<float>((2 * span + 1) * (2 * span + 1));
    Footing footing;
    for (int along = row - span; along <= row + span; ++along) {
        for (int across = middle - span; across <= middle + span; ++across) {
            const float height = along >= 0 && along < plan.size.y ? plan.at(across, along) : no_surface;
            const float step = height - plan.at(middle, row);
            footing.unevenness += (is_surface(height) ? std::min(std::abs(step), 1.0f) : 1) / points;
            if (step < tallest_rail) footing.rail = std::max(footing.rail, step);
        }
    }
    return footing;
}

// Whether a sail or a cabin comes between a turret at this point and the camera, which is astern and above.
bool is_hidden(const Grid& plan, int row) {
    constexpr float turret_height = 2;
    constexpr float sight_slope = 0.6f;
    const int middle = plan.size.x / 2;
    for (int aft = row + 1; aft < plan.size.y; ++aft) {
        const float rise = turret_height + sight_slope * plan.cell * static_cast<float>(aft - row);
        if (plan.at(middle, aft) > plan.at(middle, row) + rise) return true;
    }
    return false;
}

// The clearest stretch of deck in sight of the camera, and of equals the nearest amidships.
vec3 find_turret_mount(const Grid& plan) {
    constexpr float cost_of_hiding = 0.7f;
    constexpr float cost_per_metre = 0.005f;
    const int middle = plan.size.x / 2;
    vec3 mount(0, typical_deck_height(plan), 0);
    float best = std::numeric_limits<float>::infinity();
    for (int row = 0; row < plan.size.y; ++row) {
        if (!is_surface(plan.at(middle, row))) continue;
        const Footing footing = footing_at(plan, row);
        const vec3 spot = in_world(plan.place_of(middle, row), plan.at(middle, row) + footing.rail);
        float cost = footing.unevenness + cost_per_metre * std::abs(spot.z);
        if (is_hidden(plan, row)) cost += cost_of_hiding;
        if (cost < best) {
            best = cost;
            mount = spot;
        }
    }
    return mount;
}

} // namespace

Model load_ship(const std::filesystem::path& file) {
    Model model = load_model(file);
    if (model.triangle_count() == 0 || model.bounds().size() == vec3(0)) {
        throw Error(to_utf8(file) + ": has no surface to make a ship of");
    }
    return model;
}

Fitting fit_out(const Model& model) {
    const Box bounds = model.bounds();
    const bool lies_sideways = bounds.size().x > 1.5f * bounds.size().z;
    Angle yaw = lies_sideways ? 90_deg : 0_deg;
    if (faces_astern(deck_plan(model, placement_on_slipway(bounds, yaw)))) yaw += 180_deg;

    Fitting fitting{.placement = placement_on_slipway(bounds, yaw)};
    const Grid plan = deck_plan(model, fitting.placement);
    fitting.turret_mount = find_turret_mount(plan);

    // Even a raft keeps its deck dry.
    constexpr float least_freeboard = 0.5f;
    constexpr float deepest_draught = 1.4f;
    const float deck = std::min(typical_deck_height(plan), fitting.turret_mount.y);
    const float draught = std::min({deck / 3, deck - least_freeboard, deepest_draught});
    fitting.placement.position.y -= draught;
    fitting.turret_mount.y -= draught;
    return fitting;
}

} // namespace broadside
