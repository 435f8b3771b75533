#include "assets/detail/level_attempts.hpp"

#include "assets/detail/deviation.hpp"
#include "assets/detail/simplifier.hpp"

namespace keel {
namespace {

/// meshoptimizer's error is a mean over the faces round a vertex, which is less than the worst.
constexpr float asked_share_of_distance = 0.6f;
constexpr int most_level_attempts = 5;

std::optional<DetailLevel> attempt_with(const Simplifier& simplifier, LevelSurface& source, const LevelGoal& goal) {
    const float distance = goal.likeness.distance;
    std::vector<bool> pinned(source.triangle_count());
    ShownBySource known(source);
    std::optional<DetailLevel> best;
    for (int attempt = 0; attempt < most_level_attempts; ++attempt) {
        std::vector<uint32_t> fewer = simplifier.simplify(source.indices(), pinned, distance * asked_share_of_distance);
        if (fewer.empty() || fewer.size() > goal.most_indices) break;
        LevelSurface simpler(source.mesh(), source.vertices(), fewer);
        const Deviation deviation = measure_deviation(source, simpler, pinned, goal.likeness, known);
        if (deviation.distance < (best ? best->error : goal.most_excess * distance)) {
            best = {std::move(fewer), deviation.distance};
        }
        if (deviation.distance <= goal.good_excess * distance || deviation.spoiled.empty()) break;
        for (const uint32_t triangle : deviation.spoiled) pinned[triangle] = true;
    }
    return best;
}

} // namespace

std::optional<DetailLevel> attempt_level(const MeshData& mesh, std::span<const uint32_t> source,
                                         const LevelGoal& goal) {
    const std::vector<ShadedPoint> vertices = shaded_vertices(mesh);
    LevelSurface surface(mesh, vertices, source);
    std::optional<DetailLevel> level = attempt_with(Simplifier(mesh, true), surface, goal);
    if (level || (mesh.uvs.empty() && mesh.colors.empty())) return level;
    // Seams may hold too many vertices in place.
    return attempt_with(Simplifier(mesh, false), surface, goal);
}

} // namespace keel
