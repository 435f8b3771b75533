// Occlusion horizons, after Downs, Moller and Sequin, but kept by bearing in grid space, where the ground is upright
// however the terrain and the camera are turned.
#include "terrain/patch_horizon.hpp"

#include <array>
#include <bit>

namespace keel {
namespace {

constexpr int bearings_in_quarter = 512;
constexpr int bearing_count = 4 * bearings_in_quarter;
// A patch is judged as blocks this many levels finer. Their edges lie on its vertices, so their ranges hold it.
constexpr int block_levels = 2;

/// Rises with the angle of `offset`, from 0 to `bearing_count`.
float bearing_of(vec2 offset) {
    const float share = offset.x / (std::abs(offset.x) + std::abs(offset.y));
    return (offset.y >= 0 ? 1 - share : 3 + share) * bearings_in_quarter;
}

/// A block of ground as the eye sees it. A rise is height over distance in plan.
struct SeenBlock {
    float first_bearing;
    float last_bearing; ///< May pass `bearing_count`.
    float least_rise;
    float most_rise;
};

/// `box` is relative to the eye. Nothing, if the eye is over it or nearly so.
std::optional<SeenBlock> see_block(const Box& box) {
    const vec2 low(box.min.x, box.min.z);
    const vec2 high(box.max.x, box.max.z);
    const float nearest = glm::length(glm::clamp(vec2(0), low, high));
    if (nearest < 1) return std::nullopt;
    const float farthest = glm::length(glm::max(-low, high));
    vec4 bearings(bearing_of(low), bearing_of(high), bearing_of({low.x, high.y}), bearing_of({high.x, low.y}));
    const bool wraps = low.x > 0 && low.y < 0 && high.y >= 0;
    if (wraps) bearings += vec4(0, bearing_count, bearing_count, 0);
    return SeenBlock{std::min({bearings.x, bearings.y, bearings.z, bearings.w}),
                     std::max({bearings.x, bearings.y, bearings.z, bearings.w}),
                     std::min(box.min.y / nearest, box.min.y / farthest),
                     std::max(box.max.y / nearest, box.max.y / farthest)};
}

/// For each bearing, the rise below which a line of sight has surely met the ground.
class GroundHorizon {
public:
    GroundHorizon() { rises_.fill(-std::numeric_limits<float>::infinity()); }

    bool hides(const SeenBlock& block) const {
        const int last = static_cast<int>(block.last_bearing);
        for (int bearing = static_cast<int>(block.first_bearing); bearing <= last; ++bearing) {
            if (block.most_rise >= rises_[bearing % bearing_count]) return false;
        }
        return true;
    }

    void raise(const SeenBlock& block) {
        const int end = static_cast<int>(block.last_bearing);
        for (int bearing = static_cast<int>(block.first_bearing) + 1; bearing < end; ++bearing) {
            float& rise = rises_[bearing % bearing_count];
            rise = std::max(rise, block.least_rise);
        }
    }

private:
    std::array<float, bearing_count> rises_{};
};

/// Whether any of the patch may show. If so, it joins the horizon.
bool add_to_horizon(const Heightfield& field, const GroundPlacement& placement, const Patch& patch,
                    GroundHorizon& horizon) {
    const int patch_level = std::countr_zero(static_cast<unsigned>(patch.step));
    const int level = std::max(patch_level - block_levels, 0);
    const int span = DetailTree::span(level);
    const Grid<DetailTree::Node>& nodes = field.detail().level(level);
    const GridRect blocks{patch.origin / span, (patch.origin + DetailTree::span(patch_level)) / span};

    std::array<SeenBlock, 1 << (2 * block_levels)> seen{};
    size_t count = 0;
    bool shows = false;
    blocks.clipped(nodes.size()).for_each([&](ivec2 place) {
        const Patch part{.origin = place * span, .step = 1 << level, .range = nodes[place].range};
        const Box box = part.box(field.tiles().cells(), placement.anchor);
        const auto block = see_block({box.min - placement.eye, box.max - placement.eye});
        shows = shows || !block || !horizon.hides(*block);
        if (block) seen[count++] = *block;
    });
    if (!shows) return false;
    for (const SeenBlock& block : std::span(seen).first(count)) horizon.raise(block);
    return true;
}

/// How far the corners of the near plane are from the eye, at most, along each axis of grid space.
vec3 near_plane_reach(const GroundPlacement& placement, const View& view) {
    const float half_height = tan(view.lens().fov / 2);
    const vec3 corner = vec3(half_height * view.aspect(), half_height, 1) * view.lens().near_plane;
    const mat3 to_grid = glm::inverse(mat3(placement.to_eye)) * mat3(view.camera_matrix());
    return glm::abs(to_grid[0]) * corner.x + glm::abs(to_grid[1]) * corner.y + glm::abs(to_grid[2]) * corner.z;
}

} // namespace

bool sees_only_top(const Heightfield& field, const GroundPlacement& placement, const View& view) {
    if (view.lens().projection != Projection::Perspective) return false;
    const vec3 reach = near_plane_reach(placement, view);
    const vec2 eye = vec2(placement.eye.x, placement.eye.z) + vec2(placement.anchor);
    const vec2 low = eye - vec2(reach.x, reach.z);
    const vec2 high = eye + vec2(reach.x, reach.z);
    const bool is_over = glm::all(glm::greaterThan(low, vec2(0)) && glm::lessThan(high, vec2(field.tiles().cells())));
    if (!is_over) return false;

    const Grid<DetailTree::Node>& nodes = field.detail().level(0);
    HeightRange below;
    const GridRect under = GridRect{ivec2(low), ivec2(high) + 1}.coarsened(DetailTree::span(0));
    under.for_each([&](ivec2 place) { below.include(nodes[place].range); });
    return placement.eye.y - reach.y > below.high;
}

void drop_hidden_patches(const Heightfield& field, const GroundPlacement& placement, std::vector<Patch>& patches) {
    GroundHorizon horizon;
    size_t kept = 0;
    for (const Patch& patch : patches) {
        if (add_to_horizon(field, placement, patch, horizon)) patches[kept++] = patch;
    }
    patches.resize(kept);
}

} // namespace keel
