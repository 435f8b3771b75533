#include "gpu/shaders.hpp"

#include "core/fail.hpp"

#include <array>

namespace keel::gpu {
namespace {

struct EmbeddedShader {
    std::string_view name;
    std::span<const uint32_t> code;
};

#include "embedded_shaders.inc"

} // namespace

std::span<const uint32_t> embedded_shader(std::string_view name) {
    for (const EmbeddedShader& shader : embedded_shaders) {
        if (shader.name == name) return shader.code;
    }
    fail("{}: there is no such shader", name);
}

} // namespace keel::gpu
