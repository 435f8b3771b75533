#include "visibility/detail_choice.hpp"

#include "core/fail.hpp"
#include "scene/detail_table.hpp"

#include <algorithm>

namespace keel {
namespace {

/// At least the most that the matrix lengthens any vector, and exactly that if it has no shear (Gershgorin's bound).
float greatest_stretch(const mat3& matrix) {
    const float xy = std::abs(glm::dot(matrix[0], matrix[1]));
    const float yz = std::abs(glm::dot(matrix[1], matrix[2]));
    const float zx = std::abs(glm::dot(matrix[2], matrix[0]));
    return std::sqrt(std::max({glm::dot(matrix[0], matrix[0]) + xy + zx, glm::dot(matrix[1], matrix[1]) + xy + yz,
                               glm::dot(matrix[2], matrix[2]) + yz + zx}));
}

} // namespace

DetailChoice::DetailChoice(const LookTable& looks, const View& view, const CullOptions& options)
    : DetailChoice(looks.detail(), looks, view, options) {
    table_->begin_view();
}

DetailChoice::DetailChoice(DetailTable& table, const LookTable& looks, const View& view, const CullOptions& options)
    : meshes_(looks.detailed_meshes().data()),
      table_(&table),
      to_camera_(view.view_matrix()),
      eye_(view.eye()),
      is_perspective_(view.lens().projection == Projection::Perspective),
      wait_(options.wait_for_detail),
      near_plane_(view.lens().near_plane) {
    if (!(options.detail_error >= 0 && std::isfinite(options.detail_error))) {
        fail("build_draw_list: the detail error must be finite and not negative, not {}", options.detail_error);
    }
    const mat4 projection = view.projection_matrix();
    const vec2 half_extent = 1.0f / vec2(projection[0][0], projection[1][1]);
    tolerance_ = options.detail_error * 2 * half_extent.y / static_cast<float>(view.size().y);
    corner_slope_ = glm::length(half_extent);
}

bool DetailChoice::has_any_levels() const {
    return tolerance_ > 0 && !table_->is_empty();
}

const OccluderShape* DetailChoice::occluder_of(LookId look, const Mesh& mesh, const Affine& world) const {
    DetailedMesh* const detailed = meshes_[look];
    if (detailed == nullptr) return table_->small_occluder(mesh, wait_);
    return table_->occluder(*detailed, choose(*detailed, world), wait_);
}

/// In the mesh's units.
float DetailChoice::allowed_error(const Box& bounds, const Affine& world) const {
    const mat3 axes = to_camera_ * glm::transpose(mat3(world.rows[0], world.rows[1], world.rows[2]));
    const float flat = tolerance_ / greatest_stretch(axes);
    if (!is_perspective_) return flat;

    const vec3 center = to_camera_ * (world.position() - eye_) + axes * bounds.center();
    const vec3 extent = mat3(glm::abs(axes[0]), glm::abs(axes[1]), glm::abs(axes[2])) * (bounds.size() / 2.0f);
    const float depth = std::max(-center.z - extent.z, near_plane_);
    // Toward the edge of the picture, a step of the same length crosses more pixels.
    const float slope = std::min(glm::length(glm::abs(vec2(center)) + vec2(extent)) / depth, corner_slope_);
    return flat * depth / std::sqrt(1 + slope * slope);
}

uint32_t DetailChoice::choose(DetailedMesh& mesh, const Affine& world) const {
    if (tolerance_ == 0) return 0;
    const float allowed = allowed_error(mesh.mesh.bounds(), world);
    const DetailLevels* const levels = allowed >= mesh.least_error ? table_->levels(mesh, wait_) : nullptr;
    if (levels == nullptr) return 0;
    uint32_t level = 0;
    while (level < levels->simpler.size() && levels->simpler[level].error <= allowed) ++level;
    return level;
}

} // namespace keel
