#include "terrain/patch_cover.hpp"

namespace keel {
namespace {

/// A column that is upright in the world, in grid space less the anchor, where it may lean.
class GridColumn {
public:
    GridColumn(const mat4& to_eye, vec2 center, const glm::mat2& axes) {
        // In cells, for the rounding in the shaders.
        constexpr float margin = 1.0f / 64;
        const auto plan = [&](int axis) { return vec2(to_eye[axis].x, to_eye[axis].z); };
        const glm::mat2 to_grid = glm::inverse(glm::mat2(plan(0), plan(2)));
        center_ = to_grid * (center - plan(3));
        lean_ = to_grid * -plan(1);
        reach_ = glm::abs(to_grid * axes[0]) + glm::abs(to_grid * axes[1]) + margin;
    }

    /// A box around the part of `box` in the column. All of it for ground that stands on its side.
    Box cut(const Box& box) const {
        const vec2 bottom = center_ + lean_ * box.min.y;
        const vec2 top = center_ + lean_ * box.max.y;
        const vec2 low = glm::min(bottom, top) - reach_;
        const vec2 high = glm::max(bottom, top) + reach_;
        if (!is_finite(low) || !is_finite(high)) return box;
        return {glm::max(box.min, vec3(low.x, box.min.y, low.y)), glm::min(box.max, vec3(high.x, box.max.y, high.y))};
    }

private:
    vec2 center_;
    vec2 lean_;
    vec2 reach_;
};

} // namespace

void cover_patches(const Heightfield& field, const GroundPlacement& placement, std::span<const Patch> patches,
                   vec2 center, const glm::mat2& axes, std::vector<PatchCover>& covers) {
    const GridColumn column(placement.to_eye, center, axes);
    for (size_t index = 0; index < patches.size(); ++index) {
        const Patch& patch = patches[index];
        const Box whole = patch.box(field.tiles().cells(), placement.anchor);
        const Box part = column.cut(whole);
        if (part.is_empty()) continue;
        const auto cell_at = [&](vec3 point) {
            return ivec2(point.x - whole.min.x, point.z - whole.min.z) / patch.step;
        };
        // As it collapses, a cell stretches back over the one before it.
        const GridRect cells{cell_at(part.min), cell_at(part.max) + 2};
        const GridRect own = cells.clipped(ivec2(DetailTree::patch_cells));
        if (!own.is_empty()) covers.push_back({index, own, part});
    }
}

GridRect pixels_around(const Box& box, const mat4& to_clip, ivec2 picture_size) {
    constexpr int corners = 8;
    const auto corner = [&](int index) {
        return to_clip * vec4(glm::mix(box.min, box.max, glm::bvec3(index & 1, index & 2, index & 4)), 1);
    };
    // Depth is reversed, so this is how far a point is past the near plane.
    const auto clearance = [](vec4 clip) { return clip.w - clip.z; };
    Box shown;
    const auto include = [&](vec4 clip) { shown.include(vec3(clip.x, -clip.y, 0) / clip.w); };
    for (int index = 0; index < corners; ++index) {
        const vec4 from = corner(index);
        if (clearance(from) < 0) continue;
        include(from);
        for (const int axis : {1, 2, 4}) {
            const vec4 to = corner(index ^ axis);
            if (clearance(to) < 0) include(glm::mix(from, to, clearance(from) / (clearance(from) - clearance(to))));
        }
    }
    if (shown.is_empty()) return {};
    const auto to_pixel = [&](vec2 at) {
        return ivec2((glm::clamp(at, -1.0f, 1.0f) + 1.0f) / 2.0f * vec2(picture_size));
    };
    return GridRect{to_pixel(shown.min), to_pixel(shown.max) + 1}.grown(1).clipped(picture_size);
}

} // namespace keel
