#pragma once

#include "gameplay/fields/value.hpp"

namespace keel {

/// If a camera's keys say "is_2d", gives those that are left out the values that `set_2d` would.
void complete_2d_camera(Value::Object& keys);

} // namespace keel
