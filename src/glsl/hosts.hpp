#pragma once

#include <string_view>

namespace keel::glsl {

/// A fragment shader in shaders/ that can call a user's function, preprocessed with KEEL_USER_SURFACE defined.
std::string_view host_source(std::string_view name);

} // namespace keel::glsl
