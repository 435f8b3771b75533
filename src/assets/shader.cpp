#include <keel/assets/shader.hpp>

#include "assets/shader_state.hpp"
#include "core/fail.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace keel {
namespace {

[[noreturn]] void refuse_uniform(const ShaderCode& code, std::string_view name, std::string_view given) {
    std::string names;
    for (const Uniform& uniform : code.uniforms) {
        if (uniform.name == name) {
            fail("Shader::set: '{}' in {} is of type {}, not {}", name, code.name, glsl_name(uniform.type), given);
        }
        names.append(names.empty() ? "" : ", ").append(uniform.name);
    }
    fail("Shader::set: {} has no uniform '{}'; it has {}", code.name, name, names.empty() ? "none" : names);
}

/// Which of the `fitting` types the uniform has. Throws if none.
UniformType uniform_type(const Shader& shader, std::string_view name, std::string_view given,
                         std::initializer_list<UniformType> fitting) {
    if (!shader) fail("Shader::set: there is no shader; make one with load_shader or compile_shader");
    const ShaderSource& source = *shader.state()->source;
    for (const std::vector<Uniform>* uniforms : {&source.code->uniforms, &source.former_uniforms}) {
        for (const Uniform& uniform : *uniforms) {
            if (uniform.name == name && std::ranges::count(fitting, uniform.type) > 0) return uniform.type;
        }
    }
    refuse_uniform(*source.code, name, given);
}

void store_uniform(const Shader& shader, std::string_view name, UniformValue value) {
    uniform_type(shader, name, glsl_name(value.type), {value.type});
    shader.state()->values.insert_or_assign(std::string(name), std::move(value));
}

void store_floats(const Shader& shader, std::string_view name, UniformType type, std::span<const float> numbers) {
    if (!std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); })) {
        fail("Shader::set: the value for '{}' is NaN or infinite", name);
    }
    UniformValue value{type};
    std::ranges::transform(numbers, value.words.begin(), [](float number) { return std::bit_cast<uint32_t>(number); });
    store_uniform(shader, name, std::move(value));
}

template <class Vector>
std::span<const float> floats_in(const Vector& vector) {
    return {glm::value_ptr(vector), sizeof(Vector) / sizeof(float)};
}

} // namespace

const Shader& Shader::set(std::string_view name, bool value) const {
    store_uniform(*this, name, {UniformType::Bool, {value ? 1U : 0U}});
    return *this;
}

const Shader& Shader::set(std::string_view name, int value) const {
    if (uniform_type(*this, name, "int", {UniformType::Int, UniformType::Float}) == UniformType::Float) {
        return set(name, static_cast<float>(value));
    }
    store_uniform(*this, name, {UniformType::Int, {static_cast<uint32_t>(value)}});
    return *this;
}

const Shader& Shader::set(std::string_view name, float value) const {
    store_floats(*this, name, UniformType::Float, {&value, 1});
    return *this;
}

const Shader& Shader::set(std::string_view name, vec2 value) const {
    store_floats(*this, name, UniformType::Vec2, floats_in(value));
    return *this;
}

const Shader& Shader::set(std::string_view name, vec3 value) const {
    store_floats(*this, name, UniformType::Vec3, floats_in(value));
    return *this;
}

const Shader& Shader::set(std::string_view name, vec4 value) const {
    store_floats(*this, name, UniformType::Vec4, floats_in(value));
    return *this;
}

const Shader& Shader::set(std::string_view name, Color value) const {
    const UniformType type = uniform_type(*this, name, "Color", {UniformType::Vec3, UniformType::Vec4});
    store_floats(*this, name, type, floats_in(value.to_vec4()));
    return *this;
}

const Shader& Shader::set(std::string_view name, const mat4& value) const {
    store_floats(*this, name, UniformType::Mat4, floats_in(value));
    return *this;
}

const Shader& Shader::set(std::string_view name, const Texture& value) const {
    store_uniform(*this, name, {.type = UniformType::Texture, .texture = value});
    return *this;
}

Shader Shader::clone() const {
    return state_ ? Shader(std::make_shared<ShaderState>(*state_)) : Shader();
}

} // namespace keel
