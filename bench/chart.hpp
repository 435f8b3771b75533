#pragma once

#include "race.hpp"

#include <keel/assets/image.hpp>

#include <span>

namespace bench {

/// A bar for each result that has a target, as long as its ratio. Throws if none has one.
keel::Image draw_chart(std::span<const Result> results);

} // namespace bench
