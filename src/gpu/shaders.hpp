#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace keel::gpu {

/// The SPIR-V of a file in shaders/, such as "mesh.vert". Throws if there is none.
std::span<const uint32_t> embedded_shader(std::string_view name);

} // namespace keel::gpu
