#pragma once

#include <keel/math/shapes.hpp>
#include <keel/terrain/heightmap.hpp>
#include <keel/terrain/terrain_look.hpp>

#include <limits>
#include <memory>
#include <optional>
#include <span>

namespace keel {

class Heightfield;

/// Ground made of a grid of heights, centred on its own origin, with columns along +X and rows along +Z.
/// Everything here is in that space; the scene answers the same questions in world space.
/// Copies share the ground and its look.
class Terrain {
public:
    /// `heights` are metres, row by row from the north (-Z). `samples` is columns and rows, from 2 to
    /// `max_terrain_side` each. Throws if a height is not a number within a million kilometres of zero.
    Terrain(ivec2 samples, std::span<const float> heights, vec2 cell_size = vec2(1));

    ivec2 samples() const;
    vec2 cell_size() const;
    Box bounds() const;
    /// Throws outside the grid.
    float sample(int column, int row) const;

    /// On the finest drawn surface. Nothing off the edge.
    std::optional<float> height_at(float x, float z) const;
    std::optional<vec3> normal_at(float x, float z) const;
    /// The first point of the surface along the ray, from above or below. Its normal points up either way.
    /// Throws if the ray is not finite or has no direction.
    std::optional<SurfaceHit> raycast(const Ray& ray,
                                      float max_distance = std::numeric_limits<float>::infinity()) const;

    const TerrainLook& look() const { return *look_; }
    /// Throws if a value is out of its range.
    void set_look(const TerrainLook& look);

    /// The storage, for Keel's own modules.
    const std::shared_ptr<Heightfield>& heightfield() const { return heightfield_; }
    explicit Terrain(std::shared_ptr<Heightfield> heightfield);

private:
    std::shared_ptr<Heightfield> heightfield_;
    std::shared_ptr<TerrainLook> look_;
};

} // namespace keel
