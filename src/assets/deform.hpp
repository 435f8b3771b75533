#pragma once

#include <keel/assets/mesh.hpp>

#include <span>

namespace keel {

/// The mesh's positions, morphed and then skinned. Targets past the last weight add nothing, and with no `joints` the
/// mesh is not skinned. Throws if a vertex gives weight to a joint past the last one.
std::vector<vec3> deformed_positions(const MeshData& mesh, std::span<const float> morph_weights,
                                     std::span<const mat4> joints);

} // namespace keel
