#pragma once

#include <keel/math/types.hpp>

#include <span>

namespace keel {

/// Stretches a smooth skin over every NaN of a grid, in time linear in its size. At least one value is not NaN.
void fill_voids(ivec2 size, std::span<float> values);

} // namespace keel
