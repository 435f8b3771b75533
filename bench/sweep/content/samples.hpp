#pragma once

#include "feature.hpp"

#include <keel/assets/model.hpp>
#include <keel/math/random.hpp>
#include <keel/scene/scene.hpp>
#include <keel/terrain/terrain.hpp>

/// Made-up content, of any size.
namespace sweep::content {

using namespace keel;

inline constexpr ivec2 frame_size{640, 360};

/// The side of a square of about that many cells.
int square_side(size_t cells);

/// Soft patches of colour with a little grain, as in a photograph.
Image mottled_image(size_t pixels, unsigned seed);
/// A closed, bumpy ball of radius 1 or so, with normals and UVs.
MeshData rock_data(size_t triangles, unsigned seed);
/// That many rocks, each with a name, a mesh and a colour of its own.
Model rock_pile(size_t parts, size_t triangles_each, unsigned seed);
/// A post of 960 triangles that 20 joints bend in its clip "Sway".
Model swaying_post();
Terrain hills(size_t samples, unsigned seed);

/// A point on a field of 100 by 100 metres around the origin.
vec3 field_point(Random& random, float height = 0.5f);
/// Boxes of a few colours, all over the field.
std::vector<Node> scatter_boxes(Scene& scene, size_t count, Random& random);

} // namespace sweep::content
