#include "assets/occluder/inner_solids.hpp"

#include "assets/occluder/inner_points.hpp"
#include "assets/occluder/solid_carver.hpp"

#include <algorithm>

namespace keel {
namespace {

constexpr size_t most_guides = 400;
constexpr size_t most_wishes = 512;
constexpr size_t most_solid_faces = 48;
/// Tried in turn until the faces suffice. The first follows flat walls closely, and the last fits a ball.
constexpr std::array face_gives{0.015, 0.08};
/// The share of the inner points that a solid must be the first to hold.
constexpr double least_gain = 0.025;
constexpr int most_failures = 2;
constexpr int new_point_weight = 4;

/// The triangles that set the directions of a solid's faces: all of a few, or a choice spread evenly by area.
std::vector<TriangleCorners> guides_among(std::span<const TriangleCorners> triangles) {
    if (triangles.size() <= most_guides) return {triangles.begin(), triangles.end()};
    const auto area_of = [](const TriangleCorners& corners) {
        const glm::dvec3 first = corners[0];
        return glm::length(glm::cross(glm::dvec3(corners[1]) - first, glm::dvec3(corners[2]) - first));
    };
    double spacing = 0;
    for (const TriangleCorners& triangle : triangles) spacing += area_of(triangle) / most_guides;
    std::vector<TriangleCorners> guides;
    double passed = 0;
    for (const TriangleCorners& triangle : triangles) {
        passed += area_of(triangle);
        if (passed < spacing) continue;
        guides.push_back(triangle);
        passed = std::fmod(passed, spacing);
    }
    return guides;
}

SolidCarver carve_by_guides(const ClosedPart& part, std::span<const TriangleCorners> guides, const glm::dvec3& seed,
                            std::span<const SolidCarver::Wish> wishes) {
    SolidCarver carver(part, seed, wishes, face_gives.front(), most_solid_faces);
    std::vector<std::pair<double, size_t>> order;
    order.reserve(guides.size());
    for (size_t i = 0; i < guides.size(); ++i) order.emplace_back(carver.distance_to(guides[i]), i);
    std::ranges::sort(order);
    for (size_t attempt = 0; attempt < face_gives.size(); ++attempt) {
        if (attempt > 0) carver = SolidCarver(part, seed, wishes, face_gives[attempt], most_solid_faces);
        const bool is_last = attempt + 1 == face_gives.size();
        for (const auto& [distance, i] : order) {
            carver.exclude(guides[i]);
            if (carver.ran_out_of_faces() && !is_last) break;
        }
        if (!carver.ran_out_of_faces()) break;
    }
    return carver;
}

} // namespace

std::vector<Hull> inner_solids(const ClosedPart& part, double rounding, size_t most) {
    std::vector<Hull> solids;
    const glm::dvec3 size = glm::dvec3(part.bounds.max) - glm::dvec3(part.bounds.min);
    if (std::min({size.x, size.y, size.z}) <= rounding) return solids;
    std::vector<glm::dvec3> seeds = inner_points(part);
    if (seeds.empty()) return solids;
    std::vector<SolidCarver::Wish> wishes;
    const size_t stride = seeds.size() / most_wishes + 1;
    for (size_t i = 0; i < seeds.size(); i += stride) wishes.push_back({seeds[i], new_point_weight});
    const std::vector<TriangleCorners> guides = guides_among(part.triangles);
    const double least_gained = least_gain * static_cast<double>(seeds.size());
    const auto is_enough = [&](size_t count) { return static_cast<double>(count) > least_gained; };

    for (int failures = 0; failures < most_failures && solids.size() < most && is_enough(seeds.size());) {
        SolidCarver carver = carve_by_guides(part, guides, seeds.front(), wishes);
        const auto is_held = [&](const glm::dvec3& point) { return carver.holds(point); };
        std::optional<Hull> solid;
        if (is_enough(std::ranges::count_if(seeds, is_held))) {
            for (const TriangleCorners& triangle : part.triangles) carver.exclude(triangle);
            solid = carver.hull(rounding);
        }
        seeds.erase(seeds.begin());
        std::erase_if(seeds, is_held);
        if (!solid) {
            ++failures;
            continue;
        }
        solids.push_back(std::move(*solid));
        for (SolidCarver::Wish& wish : wishes) {
            if (wish.weight > 1 && is_held(wish.point)) wish.weight = 1;
        }
    }
    return solids;
}

} // namespace keel
