#pragma once

#include <keel/assets/shader.hpp>

namespace keel {

/// The longest shader, and the most uniforms in one: values, and textures beside those.
inline constexpr size_t max_shader_bytes = size_t{256} << 10;
inline constexpr size_t max_shader_values = 128;
inline constexpr size_t max_shader_textures = 7;

/// Compiles a UTF-8 file of GLSL that defines `void surface(inout Surface s)`, for a Material or a TerrainLook.
/// Throws for the first error in it, with the file and line. It needs no GPU, and may run on any thread.
Shader load_shader(const std::filesystem::path& path);
/// The same from text. `name` is what errors call it.
Shader compile_shader(std::string_view source, std::string_view name = "shader");

} // namespace keel
