#pragma once

#include <keel/scene/environment.hpp>

#include "shared.h"

namespace keel {

/// Sets the ambient light, and the colours of the sky and the ground that surfaces mirror.
void set_light_from_sky(shader::ViewUniforms& uniforms, const Environment& environment);

} // namespace keel
