#pragma once

#include "terrain/patch_mesh.hpp"
#include "terrain/patch_sight.hpp"

#include <keel/core/function_ref.hpp>

namespace keel {

/// Some edges in a row, within a line of a patch's vertices that is straight in plan.
struct Crest {
    std::span<const vec3> line;
    int along; ///< The axis on which the line rises: 0 or 2.
    int first; ///< Vertices of the line.
    int last;
};

/// Visits the edges at which ground that faces the eye turns away from it, or leaves the patch. Between them they are
/// the patch's skyline. The line is good only during the call.
void visit_crests(const PatchMesh& mesh, const GroundSight& sight, FunctionRef<void(const Crest&)> visit);

} // namespace keel
