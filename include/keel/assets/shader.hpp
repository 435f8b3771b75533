#pragma once

#include <keel/assets/texture.hpp>
#include <keel/math/color.hpp>

#include <filesystem>
#include <memory>
#include <string_view>

namespace keel {

struct ShaderState;

/// Your own GLSL surface function, with the values of its constants and textures. Copies share all of it.
/// The default is no shader. To make one, see <keel/render/load_shader.hpp>.
class Shader {
public:
    Shader() = default;
    explicit Shader(std::shared_ptr<ShaderState> state) : state_(std::move(state)) {}

    explicit operator bool() const { return state_ != nullptr; }
    bool operator==(const Shader&) const = default;

    // Each throws if the shader has no uniform of that name and type.

    const Shader& set(std::string_view name, bool value) const;
    const Shader& set(std::string_view name, int value) const;
    const Shader& set(std::string_view name, float value) const;
    const Shader& set(std::string_view name, double value) const { return set(name, static_cast<float>(value)); }
    const Shader& set(std::string_view name, vec2 value) const;
    const Shader& set(std::string_view name, vec3 value) const;
    const Shader& set(std::string_view name, vec4 value) const;
    const Shader& set(std::string_view name, Color value) const;
    const Shader& set(std::string_view name, const mat4& value) const;
    const Shader& set(std::string_view name, const Texture& value) const;

    /// The same code with values of its own, which start as these.
    Shader clone() const;

    /// The storage, for Keel's own modules.
    const std::shared_ptr<ShaderState>& state() const { return state_; }

private:
    std::shared_ptr<ShaderState> state_;
};

} // namespace keel
