#include "assets/detail_levels.hpp"

#include <keel/core/parallel.hpp>

#include "assets/detail/level_attempts.hpp"
#include "assets/detail/patches.hpp"
#include "assets/mesh_cache.hpp"

#include <tbb/task_arena.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace keel {
namespace {

/// As a share of the mesh's diagonal.
constexpr float first_level_distance = 1.0f / 2048;
constexpr float level_distance_growth = 2.3f;
/// A coarser level is smaller on screen, where a change of shade shows less.
constexpr float level_normal_growth = 1.45f;
constexpr float level_color_growth = 1.3f;
/// A level with more of the last one's triangles is not worth a draw call.
constexpr float most_share_kept = 0.8f;
/// How many times the wanted distance a level may stray before another try is made.
constexpr float tolerable_excess = 1.5f;
constexpr float tolerable_patch_excess = 2.5f;
constexpr size_t least_gain_of_new_source = 3;

/// A bigger source is simplified in patches, so that a spot that strays costs another try at its own patch only.
constexpr size_t most_triangles_at_once = 16'384;
constexpr size_t most_patch_triangles = 4096;
/// One patch in so many goes first, and the level is skipped if they keep too much. So each level of a big mesh costs
/// about half of the last at most. It is odd so that they do not all lie on the same side of a cut.
constexpr size_t trial_patch_stride = 7;
constexpr size_t fewest_trial_patches = 3;
constexpr float most_share_kept_in_trial = 0.5f;
/// Enough to keep many cores busy, with copies that take a few megabytes.
constexpr size_t patches_shared_at_once = 64;

size_t share_of_indices(size_t count, float share) {
    return static_cast<size_t>(static_cast<float>(count) * share);
}

float uv_extent_of(const MeshData& data) {
    Box box;
    for (const vec2 uv : data.uvs) box.include(vec3(uv, 0));
    return box.is_empty() ? 0 : std::max(box.size().x, box.size().y);
}

Likeness first_level_likeness(const Mesh& mesh) {
    constexpr float least_uv_extent = 1.0f / 64;
    const float uv_extent = std::clamp(uv_extent_of(*mesh.data()), least_uv_extent, 1.0f);
    return {
        .distance = least_level_error(mesh), .normal = 0.15f, .uv = uv_extent * first_level_distance, .color = 0.005f};
}

/// A patch that resists stays whole. Its border never changes, so it still meets its neighbours.
DetailLevel simpler_patch(const MeshPatch& patch, const Likeness& wanted) {
    const LevelGoal goal{.likeness = wanted,
                         .most_indices = share_of_indices(patch.data.indices.size(), most_share_kept),
                         .good_excess = tolerable_patch_excess,
                         .most_excess = tolerable_patch_excess};
    std::optional<DetailLevel> level = attempt_level(patch.data, patch.data.indices, goal);
    if (!level) level = {patch.data.indices};
    for (uint32_t& vertex : level->indices) vertex = patch.origins[vertex];
    return std::move(*level);
}

void add_simpler_patches(const std::vector<MeshPatch>& patches, const Likeness& wanted, DetailLevel& level) {
    std::vector<DetailLevel> parts(patches.size());
    // The caller may hold a lock inside a parallel loop, so while it waits it must not take up that loop's other work.
    tbb::this_task_arena::isolate([&] {
        parallel_for(patches.size(), 1,
                     [&](size_t index, size_t) { parts[index] = simpler_patch(patches[index], wanted); });
    });
    for (const DetailLevel& part : parts) {
        level.indices.insert(level.indices.end(), part.indices.begin(), part.indices.end());
        level.error = std::max(level.error, part.error);
    }
}

/// Work in the background leaves the other cores to the game.
enum class Cores { One, All };

class LevelMaker {
public:
    LevelMaker(const Mesh& mesh, Cores cores, const std::atomic<bool>& cancelled)
        : data_(*mesh.data()),
          patches_at_once_(cores == Cores::All ? patches_shared_at_once : 1),
          cancelled_(cancelled),
          source_(data_.indices),
          fewest_(source_.size()) {}

    /// Adds a level, unless none that is alike enough is worth having.
    void add_level(const Likeness& wanted, DetailLevels& levels) {
        const bool is_big = source_.size() / 3 > most_triangles_at_once;
        std::optional<DetailLevel> level = is_big ? simplify_in_patches(wanted) : simplify_at_once(wanted);
        if (!level) return;
        level->error += source_error_;
        std::erase_if(levels.simpler, [&](const DetailLevel& finer) { return finer.error >= level->error; });
        fewest_ = level->indices.size();
        const DetailLevel& added = levels.simpler.emplace_back(std::move(*level));
        // Going on from this level saves time, but its error then adds to theirs.
        if (is_big || fewest_ * least_gain_of_new_source <= source_.size()) {
            source_ = added.indices;
            source_error_ = added.error;
        }
    }

private:
    std::optional<DetailLevel> simplify_at_once(const Likeness& wanted) const {
        const LevelGoal goal{
            .likeness = wanted,
            .most_indices = share_of_indices(fewest_, most_share_kept),
            .good_excess = source_.size() / 3 > most_patch_triangles ? tolerable_patch_excess : tolerable_excess,
            .most_excess = std::numeric_limits<float>::infinity()};
        if (data_.indices.size() / 3 <= most_triangles_at_once) return attempt_level(data_, source_, goal);

        // As one patch, it sheds the vertices that it no longer uses.
        const MeshPatch patch = PatchCutter(data_, source_, most_triangles_at_once, 0).patch(0);
        std::optional<DetailLevel> level = attempt_level(patch.data, patch.data.indices, goal);
        if (!level) return std::nullopt;
        for (uint32_t& vertex : level->indices) vertex = patch.origins[vertex];
        return level;
    }

    std::optional<DetailLevel> simplify_in_patches(const Likeness& wanted) {
        PatchCutter cutter(data_, source_, most_patch_triangles, turn_++);
        DetailLevel level;
        size_t indices_tried = 0;
        const auto add_patches = [&](bool of_trial) {
            std::vector<MeshPatch> waiting;
            for (size_t index = 0; index < cutter.patch_count() && !cancelled_; ++index) {
                if ((index % trial_patch_stride == 0) != of_trial) continue;
                indices_tried += waiting.emplace_back(cutter.patch(index)).data.indices.size();
                if (waiting.size() == patches_at_once_) add_simpler_patches(std::exchange(waiting, {}), wanted, level);
            }
            add_simpler_patches(waiting, wanted, level);
        };
        const auto keeps_over = [&](float share) {
            return level.indices.size() > share_of_indices(indices_tried, share);
        };

        add_patches(true);
        const bool is_fair_trial = cutter.patch_count() > (fewest_trial_patches - 1) * trial_patch_stride;
        if (is_fair_trial && keeps_over(most_share_kept_in_trial)) return std::nullopt;
        add_patches(false);
        if (cancelled_ || keeps_over(most_share_kept)) return std::nullopt;
        level.indices.shrink_to_fit();
        return level;
    }

    const MeshData& data_;
    size_t patches_at_once_;
    const std::atomic<bool>& cancelled_;
    std::span<const uint32_t> source_;
    float source_error_ = 0;
    size_t fewest_; ///< Indices of any level so far.
    size_t turn_ = 0;
};

DetailLevels build_detail_levels(const Mesh& mesh, Cores cores, const std::atomic<bool>& cancelled) {
    DetailLevels levels;
    if (mesh.triangle_count() < fewest_triangles_for_levels) return levels;
    // A level that is alike at rest may lack the vertices that it would bend at.
    if (mesh.deforms()) return levels;
    Likeness wanted = first_level_likeness(mesh);
    if (!std::isnormal(wanted.distance * wanted.distance)) return levels;

    LevelMaker maker(mesh, cores, cancelled);
    for (size_t step = 1; step < max_detail_levels && !cancelled; ++step) {
        maker.add_level(wanted, levels);
        wanted = {.distance = wanted.distance * level_distance_growth,
                  .normal = wanted.normal * level_normal_growth,
                  .uv = wanted.uv * level_distance_growth,
                  .color = wanted.color * level_color_growth};
    }
    return levels;
}

} // namespace

float least_level_error(const Mesh& mesh) {
    return glm::length(mesh.bounds().size()) * first_level_distance;
}

const DetailLevels& detail_levels(const Mesh& mesh) {
    return mesh.cache().levels.get([&] { return build_detail_levels(mesh, Cores::All, false); });
}

bool make_detail_levels(const Mesh& mesh, const std::atomic<bool>& cancelled) {
    if (mesh.cache().levels.peek() != nullptr) return true;
    DetailLevels levels = build_detail_levels(mesh, Cores::One, cancelled);
    if (cancelled) return false;
    mesh.cache().levels.get([&] { return std::move(levels); });
    return true;
}

std::span<const uint32_t> level_indices(const Mesh& mesh, uint32_t level) {
    if (level == 0) return mesh.data()->indices;
    return mesh.cache().levels.peek()->simpler[level - 1].indices;
}

} // namespace keel
