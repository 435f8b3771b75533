#include "terrain/patch_view.hpp"

#include "terrain/patch_horizon.hpp"

namespace keel {

PatchView::PatchView(const Heightfield& ground, const mat4& world, const View& view, float pixel_error,
                     bool drop_hidden, bool has_holes)
    : field(ground),
      placement(ground, world, view.eye()),
      shows_only_top(!has_holes && sees_only_top(ground, placement, view)) {
    select_patches(field, placement, view, pixel_error, patches);
    if (drop_hidden && shows_only_top) drop_hidden_patches(field, placement, patches);
}

} // namespace keel
