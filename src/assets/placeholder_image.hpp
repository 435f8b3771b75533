#pragma once

#include <keel/assets/image.hpp>

namespace keel {

/// The checkerboard that shows where a model's texture is missing.
Image placeholder_image();

} // namespace keel
