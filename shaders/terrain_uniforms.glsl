#include "terrain_shared.h"
#include "view.glsl"

layout(set = 0, binding = terrain_binding, std140) uniform TerrainBlock {
    TerrainUniforms terrain;
};
