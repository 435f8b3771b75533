#pragma once

#include "assets/shader_state.hpp"
#include "glsl/tokens.hpp"

namespace keel::glsl {

/// Vulkan's GLSL has neither loose uniforms nor initialisers for them. This lists the uniforms in `code`, and returns
/// the source with each made a variable, which takes its value from one block if that has been set.
/// Everything stays on its line. Throws for a declaration that Keel cannot fill.
std::string rewrite_uniforms(std::span<const Token> tokens, ShaderCode& code);

/// The declaration of that block, and of `time` and `eye` where the source has not taken those names.
std::string uniform_block(const ShaderCode& code, const std::set<std::string>& taken_names);

} // namespace keel::glsl
