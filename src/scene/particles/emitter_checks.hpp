#pragma once

#include <keel/scene/emitter.hpp>

namespace keel {

/// Products of a few such values are still finite.
inline constexpr float greatest_emitter_value = 1e9f;

/// Throws for a value out of range.
void check_content(const Emitter& emitter);

} // namespace keel
