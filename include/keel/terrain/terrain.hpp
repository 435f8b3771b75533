#pragma once

#include <keel/math/shapes.hpp>
#include <keel/terrain/brush.hpp>
#include <keel/terrain/heightmap.hpp>
#include <keel/terrain/terrain_change.hpp>
#include <keel/terrain/terrain_look.hpp>

#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <span>

namespace keel {

class Heightfield;
class Sculptor;

/// Ground made of a grid of heights, centred on its own origin, with columns along +X and rows along +Z.
/// Everything here is in that space; the scene answers the same questions in world space.
/// Copies share the ground, its look, its undo history and its listeners. Edit it while no other thread uses it.
class Terrain {
public:
    /// `heights` are metres, row by row from the north (-Z). `samples` is columns and rows, from 2 to
    /// `max_terrain_side` each. Throws if a height is not a number within a million kilometres of zero.
    Terrain(ivec2 samples, std::span<const float> heights, vec2 cell_size = vec2(1));

    /// A terrain with the same heights, paint and look that shares nothing, and has no history or listeners.
    Terrain clone() const;

    ivec2 samples() const;
    vec2 cell_size() const;
    Box bounds() const;
    /// Throws outside the grid.
    float sample(int column, int row) const;

    /// On the finest drawn surface. Nothing off the edge.
    std::optional<float> height_at(float x, float z) const;
    std::optional<vec3> normal_at(float x, float z) const;
    /// From level, which is 0.
    std::optional<Angle> slope_at(float x, float z) const;
    /// How much of a layer is painted there, from 0 to 1. Throws unless the layer is from 0 to 7.
    std::optional<float> paint_at(float x, float z, int layer) const;
    /// The first point of the surface along the ray, from above or below. Its normal points up either way.
    /// Throws if the ray is not finite or has no direction.
    std::optional<SurfaceHit> raycast(const Ray& ray,
                                      float max_distance = std::numeric_limits<float>::infinity()) const;

    /// Whether the straight line between two points stays clear of the surface. A point on the ground counts as just
    /// above it, and off the edge nothing is in the way. Throws if a point is not finite.
    bool line_of_sight(vec3 from, vec3 to) const;

    // Brushes. The point and the brush's lengths are in the space that `to_world` leads to; <keel/scene/sculpting.hpp>
    // passes a node's. Only the part of a brush that is over the terrain acts. A value out of its range throws.

    /// Applies the brush once, in full. Outside a stroke, it is one step to undo.
    void dab(const Brush& brush, vec3 point, const mat4& to_world = mat4(1));
    /// Drags the brush from the stroke's last point to this one over `seconds` (0 to 60), beginning a stroke here if
    /// there is none. The result does not depend on how the time is cut into calls.
    void stroke(const Brush& brush, vec3 point, float seconds, const mat4& to_world = mat4(1));
    /// Ends any stroke and begins another: all that is done until `end_stroke` is one step to undo.
    void begin_stroke();
    /// Does nothing if there is no stroke.
    void end_stroke();

    /// These end any stroke, restore heights and paint bit for bit, and return whether there was a step to take.
    bool undo();
    bool redo();
    bool can_undo() const;
    bool can_redo() const;
    /// The memory that the history takes. Past the limit, which starts at 128 MiB, the oldest strokes are forgotten.
    size_t undo_bytes() const;
    void set_undo_limit(size_t bytes);

    /// Calls the listener after each change to heights or paint, for as long as the result is kept.
    TerrainSubscription on_change(std::function<void(const TerrainChange&)> listener);

    const TerrainLook& look() const { return *look_; }
    /// Throws if a value is out of its range.
    void set_look(const TerrainLook& look);

    /// The storage, for Keel's own modules.
    const std::shared_ptr<Heightfield>& heightfield() const { return heightfield_; }
    const std::shared_ptr<Sculptor>& sculptor() const { return sculptor_; }
    explicit Terrain(std::shared_ptr<Heightfield> heightfield);

private:
    std::shared_ptr<Heightfield> heightfield_;
    std::shared_ptr<TerrainLook> look_;
    std::shared_ptr<Sculptor> sculptor_;
};

} // namespace keel
