#include "gameplay/fields/component_types.hpp"

namespace keel {

std::span<const ComponentType> built_in_components() {
    return {};
}

} // namespace keel
