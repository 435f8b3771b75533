#pragma once

#include <keel/assets/image.hpp>
#include <keel/math/view.hpp>
#include <keel/terrain/terrain_look.hpp>

#include <memory>
#include <vector>

namespace bench {

/// Square ground of 1 m cells, centred on the origin, row by row from the north (-Z).
struct GroundMap {
    int side;
    std::vector<float> heights;

    int middle() const { return side / 2; }
    float at(keel::ivec2 sample) const { return heights[size_t(sample.y) * size_t(side) + size_t(sample.x)]; }
    keel::vec3 point(keel::ivec2 sample) const { return {sample.x - middle(), at(sample), sample.y - middle()}; }
    GroundMap central_part(int part_side) const;
};

/// What surrounds the ground on both sides.
namespace ground_scene {
inline constexpr keel::vec3 sun_direction{-1, -1, -0.5f};
inline constexpr keel::Color ambient{0.22f, 0.25f, 0.30f};
inline constexpr keel::Color background{0, 0, 1};
} // namespace ground_scene

/// Keel's default look and screen error, less the mottling: sand, grass, rock and snow by height and slope.
keel::TerrainLook plain_look();

/// A dab raises its centre by `dab_height` metres, easing to nothing at `dab_radius` cells.
inline constexpr int dab_radius = 128;
inline constexpr float dab_height = 2;

/// A lap around the middle of the map at 1280 x 720, low over the ground and looking across it.
std::vector<keel::View> make_flight(const GroundMap& map);

/// One way of drawing and sculpting a map.
class GroundDrawing {
public:
    virtual ~GroundDrawing() = default;

    virtual void load(const GroundMap& map) = 0;
    /// Frees the ground, if there is any.
    virtual void unload() = 0;
    virtual void dab(keel::ivec2 sample) = 0;
    virtual float height(keel::ivec2 sample) const = 0;
    /// Waits for the GPU. Returns how many triangles it drew.
    virtual size_t draw(const keel::View& view) = 0;
    /// What was last drawn.
    virtual keel::Image picture() = 0;
};

std::unique_ptr<GroundDrawing> make_keel_ground();

} // namespace bench
