#pragma once

#include <string_view>

namespace keel::assimp {

/// OBJ has no end mark, so this throws for a cut only where one shows: the file stops in the middle of a vertex or a
/// face, or has fewer faces than its exporter counted at the top.
void check_obj_ending(std::string_view text);

} // namespace keel::assimp
