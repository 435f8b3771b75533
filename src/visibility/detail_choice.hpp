#pragma once

#include <keel/visibility/draw_list.hpp>

#include "scene/look_table.hpp"

namespace keel {

/// Chooses levels of detail for one view of one frame. The same look and matrix get the same level all through it, on
/// any thread and whatever is culled, so an occluder is always the level that is drawn.
class DetailChoice {
public:
    DetailChoice(const LookTable& /*looks*/, const View& /*view*/, const CullOptions& /*options*/) {}

    uint32_t level_of(LookId /*look*/, const Affine& /*world*/) const { return 0; }
};

} // namespace keel
