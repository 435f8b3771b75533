#pragma once

#include <OgreTerrainMaterialGenerator.h>

namespace bench {

/// Shades as Keel does under `plain_look`, from the terrain's normal map, with compressed and morphing vertices.
/// It asks for no light map, composite map or blend map.
Ogre::TerrainMaterialGeneratorPtr make_plain_material_generator();

} // namespace bench
