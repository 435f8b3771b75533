#include "assets/detail_levels.hpp"

#include "assets/detail/deviation.hpp"
#include "assets/detail/simplifier.hpp"
#include "assets/mesh_cache.hpp"

#include <algorithm>
#include <cmath>

namespace keel {
namespace {

/// As a share of the mesh's diagonal.
constexpr float first_level_distance = 1.0f / 2048;
constexpr float level_distance_growth = 2.3f;
/// A coarser level is smaller on screen, where a change of shade shows less.
constexpr float level_normal_growth = 1.45f;
constexpr float level_color_growth = 1.3f;
/// meshoptimizer's error is a mean over the faces round a vertex, which is less than the worst.
constexpr float asked_share_of_distance = 0.6f;
/// A level with more of the last one's triangles is not worth a draw call.
constexpr float most_share_kept = 0.8f;
constexpr int most_level_attempts = 5;
constexpr float tolerable_excess = 1.5f;
/// A big mesh that resists is given up on after this much work.
constexpr size_t budget_in_whole_meshes = 6;
constexpr size_t least_level_budget = 500'000;
constexpr size_t least_gain_of_new_source = 3;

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

class LevelMaker {
public:
    LevelMaker(const Mesh& mesh, const std::atomic<bool>& cancelled)
        : data_(*mesh.data()),
          cancelled_(cancelled),
          simplifier_(data_, true),
          source_(data_.indices),
          fewest_(source_.size()),
          budget_(mesh.triangle_count() * budget_in_whole_meshes + least_level_budget) {}

    /// Adds a level, unless none that is alike enough is worth having.
    void add_level(const Likeness& wanted, DetailLevels& levels) {
        std::optional<DetailLevel> level = simplify(simplifier_, wanted);
        if (!level && !(data_.uvs.empty() && data_.colors.empty())) {
            if (!seam_crosser_) seam_crosser_.emplace(data_, false);
            level = simplify(*seam_crosser_, wanted);
        }
        if (!level) return;
        level->error += source_error_;
        std::erase_if(levels.simpler, [&](const DetailLevel& finer) { return finer.error >= level->error; });
        fewest_ = level->indices.size();
        const DetailLevel& added = levels.simpler.emplace_back(std::move(*level));
        // Going on from this level saves time, but its error then adds to theirs.
        if (fewest_ * least_gain_of_new_source <= source_.size()) {
            source_surface_.reset();
            source_ = added.indices;
            source_error_ = added.error;
        }
    }

private:
    /// Simplifies, measures, pins the triangles where the result strays too far, and tries again.
    std::optional<DetailLevel> simplify(const Simplifier& simplifier, const Likeness& wanted) {
        std::vector<bool> pinned(source_.size() / 3);
        std::optional<DetailLevel> best;
        for (int attempt = 0; attempt < most_level_attempts && budget_ >= pinned.size() && !cancelled_; ++attempt) {
            budget_ -= pinned.size();
            std::vector<uint32_t> fewer =
                simplifier.simplify(source_, pinned, wanted.distance * asked_share_of_distance);
            if (fewer.empty() || static_cast<float>(fewer.size()) > most_share_kept * static_cast<float>(fewest_))
                break;
            if (!source_surface_) source_surface_.emplace(data_, source_);
            LevelSurface simpler(data_, fewer);
            const Deviation deviation = measure_deviation(*source_surface_, simpler, pinned, wanted, cancelled_);
            if (deviation.distance < (best ? best->error : std::numeric_limits<float>::infinity())) {
                best = {std::move(fewer), deviation.distance};
            }
            if (deviation.distance <= tolerable_excess * wanted.distance) break;
            for (const uint32_t triangle : deviation.spoiled) pinned[triangle] = true;
        }
        return best;
    }

    const MeshData& data_;
    const std::atomic<bool>& cancelled_;
    Simplifier simplifier_;
    std::optional<Simplifier> seam_crosser_; ///< For when seams hold too many vertices in place.
    std::span<const uint32_t> source_;
    std::optional<LevelSurface> source_surface_;
    float source_error_ = 0;
    size_t fewest_; ///< Indices of any level so far.
    size_t budget_; ///< How many more triangles may be simplified.
};

DetailLevels build_detail_levels(const Mesh& mesh, const std::atomic<bool>& cancelled) {
    DetailLevels levels;
    if (mesh.triangle_count() < fewest_triangles_for_levels) return levels;
    Likeness wanted = first_level_likeness(mesh);
    if (!std::isnormal(wanted.distance * wanted.distance)) return levels;

    LevelMaker maker(mesh, cancelled);
    for (size_t step = 1; step < max_detail_levels; ++step) {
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
    return mesh.cache().levels.get([&] { return build_detail_levels(mesh, false); });
}

bool make_detail_levels(const Mesh& mesh, const std::atomic<bool>& cancelled) {
    if (mesh.cache().levels.peek() != nullptr) return true;
    DetailLevels levels = build_detail_levels(mesh, cancelled);
    if (cancelled) return false;
    mesh.cache().levels.get([&] { return std::move(levels); });
    return true;
}

std::span<const uint32_t> level_indices(const Mesh& mesh, uint32_t level) {
    if (level == 0) return mesh.data()->indices;
    return mesh.cache().levels.peek()->simpler[level - 1].indices;
}

} // namespace keel
