#pragma once

#include <keel/visibility/draw_list.hpp>

namespace keel {

struct CullMemory::State {};

} // namespace keel
