#include "assets/detail_levels.hpp"

namespace keel {

std::span<const uint32_t> level_indices(const Mesh& mesh, uint32_t /*level*/) {
    return mesh.data()->indices;
}

} // namespace keel
