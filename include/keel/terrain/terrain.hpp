#pragma once

#include <keel/math/shapes.hpp>

#include <filesystem>
#include <limits>
#include <memory>
#include <optional>
#include <span>

namespace keel {

class Heightfield;

/// Ground made of a grid of heights, centred on its own origin, with columns along +X and rows along +Z.
/// Everything here is in that space; the scene answers the same questions in world space. Copies share the ground.
class Terrain {
public:
    /// `heights` are metres, row by row from the north (-Z). `samples` is columns and rows, at least 2 each.
    Terrain(ivec2 samples, std::span<const float> heights, vec2 cell_size = vec2(1));

    ivec2 samples() const;
    vec2 cell_size() const;
    Box bounds() const;
    /// Throws outside the grid.
    float sample(int column, int row) const;

    /// On the finest drawn surface. Nothing off the edge.
    std::optional<float> height_at(float x, float z) const;
    std::optional<vec3> normal_at(float x, float z) const;
    /// The first point of the surface along the ray.
    std::optional<SurfaceHit> raycast(const Ray& ray,
                                      float max_distance = std::numeric_limits<float>::infinity()) const;

    /// The storage, for Keel's own modules.
    const std::shared_ptr<Heightfield>& heightfield() const { return heightfield_; }

private:
    std::shared_ptr<Heightfield> heightfield_;
};

struct TerrainOptions {
    /// Metres from black to white. The default is an eighth of the map's longer side.
    std::optional<float> height{};
    /// Metres between samples. The default is 1.
    std::optional<float> cell_size{};
};

/// Reads an 8- or 16-bit grey PNG.
Terrain load_terrain(const std::filesystem::path& path, const TerrainOptions& options = {});

} // namespace keel
