#pragma once

#include "render/stage.hpp"
#include "terrain/made_terrain.hpp"

namespace keel::test {

inline constexpr Color magenta_sky{1, 0, 1};

/// Ground of one plain colour.
inline Terrain painted(Terrain terrain, Color color = {}) {
    TerrainLook look{.variation = 0};
    look.layers.fill({.tint = color});
    terrain.set_look(look);
    return terrain;
}

/// A magenta background, and light that shows every surface in its own colour.
inline void light_evenly(Scene& scene) {
    scene.environment() = {.ambient = {}, .background = magenta_sky, .tone_mapping = false};
    scene.add(DirectionalLight{.intensity = 0});
}

/// Straight down, with -Z up the picture, showing `metres` each way.
inline View map_view(vec2 center, float metres, int pixels = 64) {
    const mat4 camera({1, 0, 0, 0}, {0, 0, -1, 0}, {0, 1, 0, 0}, {center.x, 500, center.y, 1});
    return {camera, {.projection = Projection::Orthographic, .height = metres}, ivec2(pixels)};
}

} // namespace keel::test
