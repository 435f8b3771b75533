#pragma once

#include <keel/visibility/draw_list.hpp>

namespace keel {

struct SceneData;

/// Fills `list.sprites` for `list.view`, and adds to `list.stats`.
void cull_sprites(SceneData& scene, DrawList& list, const CullOptions& options);

} // namespace keel
