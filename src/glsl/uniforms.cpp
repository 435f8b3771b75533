#include "glsl/uniforms.hpp"

#include <keel/glsl/load_shader.hpp>

#include "core/fail.hpp"
#include "glsl/block.hpp"

#include <algorithm>

namespace keel::glsl {
namespace {

struct GivenValue {
    std::string_view name;
    UniformType type;
    std::string_view expression;
};

constexpr std::array given_values{GivenValue{"time", UniformType::Float, "keel_uniforms.time"},
                                  GivenValue{"eye", UniformType::Vec3, "keel_uniforms.eye"}};

/// For a uniform with no initialiser. Other engines have shaders declare `time`, so that works here too.
std::string default_value(const Uniform& uniform) {
    for (const GivenValue& given : given_values) {
        if (given.name == uniform.name && given.type == uniform.type) return std::string(given.expression);
    }
    return fmt::format("{}(0)", glsl_name(uniform.type));
}

std::string value_in_block(const Uniform& uniform) {
    const auto row = [&](uint32_t offset) { return fmt::format("keel_uniforms.rows[{}]", uniform.place + offset); };
    const auto floats = [&](uint32_t offset) { return fmt::format("uintBitsToFloat({})", row(offset)); };
    if (uniform.type == UniformType::Mat4) {
        return fmt::format("mat4({}, {}, {}, {})", floats(0), floats(1), floats(2), floats(3));
    }
    const bool is_whole = uniform.type == UniformType::Bool || uniform.type == UniformType::Int;
    return fmt::format("{}({})", glsl_name(uniform.type), is_whole ? row(0) : floats(0));
}

class UniformRewriter {
public:
    UniformRewriter(std::span<const Token> tokens, ShaderCode& code) : rest_(tokens), code_(code) {}

    std::string rewrite() {
        while (!next().text.empty()) {
            if (next().depth == 0 && next().text == "uniform") {
                rewrite_declaration();
            } else {
                copy();
            }
        }
        return std::move(output_);
    }

private:
    const Token& next() const { return rest_.front(); }

    [[noreturn]] void refuse(std::string_view cause) const { fail("{}:{}: {}", code_.name, line_, cause); }

    /// Passes over a token, keeping only the space before it.
    const std::string& drop() {
        const Token& token = next();
        if (token.text.empty()) refuse("the declaration of a uniform has no ';'");
        output_ += token.space;
        rest_ = rest_.subspan(1);
        return token.text;
    }
    void copy() { output_ += drop(); }

    bool drop_if(std::string_view text) {
        if (next().text != text) return false;
        drop();
        return true;
    }

    void rewrite_declaration() {
        line_ = next().line;
        drop();
        for (const std::string_view precision : {"lowp", "mediump", "highp"}) drop_if(precision);
        const std::string& type = drop();
        const auto known = std::ranges::find(uniform_type_names, type);
        if (known == uniform_type_names.end()) {
            refuse(fmt::format("a uniform is a bool, int, float, vec2, vec3, vec4, mat4 or sampler2D, not '{}'", type));
        }
        do {
            rewrite_uniform(static_cast<UniformType>(known - uniform_type_names.begin()));
        } while (drop_if(","));
        if (!drop_if(";")) refuse("the declaration of a uniform has no ';'");
    }

    void rewrite_uniform(UniformType type) {
        const bool is_named = next().is_word();
        Uniform uniform{drop(), type};
        if (uniform.name == "[" || next().text == "[") refuse("a uniform cannot be an array");
        if (!is_named) refuse("a uniform needs a name");
        if (drop_if(":")) read_hints(uniform);
        if (type == UniformType::Texture) {
            write_texture(uniform);
        } else {
            write_value(uniform);
        }
        code_.uniforms.push_back(std::move(uniform));
    }

    /// As Godot writes them.
    void read_hints(Uniform& uniform) {
        do {
            const std::string& hint = drop();
            if (hint == "linear" || hint == "hint_normal") {
                uniform.is_linear = true;
            } else if (hint != "source_color" && hint != "hint_range") {
                refuse(fmt::format("the hints are linear, hint_normal, source_color and hint_range, not '{}'", hint));
            }
            if (drop_if("(")) {
                while (next().depth > 0) drop();
                drop();
            }
        } while (drop_if(","));
    }

    void write_texture(Uniform& uniform) {
        if (code_.texture_count == max_shader_textures) {
            refuse(fmt::format("a shader has at most {} textures", max_shader_textures));
        }
        if (next().text == "=") refuse("a texture has no initialiser; it is white until it is set");
        uniform.place = code_.texture_count++;
        output_ += fmt::format(" layout(binding = {}) uniform sampler2D {};", first_user_texture + uniform.place,
                               uniform.name);
    }

    void write_value(Uniform& uniform) {
        if (code_.uniforms.size() - code_.texture_count == max_shader_values) {
            refuse(fmt::format("a shader has at most {} uniforms beside its textures", max_shader_values));
        }
        uniform.place = code_.row_count;
        code_.row_count += rows_of(uniform.type);

        const std::string_view type = glsl_name(uniform.type);
        output_ += fmt::format(" {} {} = ", type, uniform.name);
        if (drop_if("=")) {
            while (next().depth > 0 || (next().text != "," && next().text != ";" && next().text != "uniform")) copy();
        } else {
            output_ += default_value(uniform);
        }
        // Only a declaration can stand here, and initialisers run in order.
        const size_t index = code_.uniforms.size() - code_.texture_count;
        output_ += fmt::format("; {0} keel_taken_{1} = {2} = keel_is_set({1}) ? {3} : {2};", type, index, uniform.name,
                               value_in_block(uniform));
    }

    std::span<const Token> rest_;
    ShaderCode& code_;
    std::string output_;
    int line_ = 1;
};

} // namespace

std::string rewrite_uniforms(std::span<const Token> tokens, ShaderCode& code) {
    return UniformRewriter(tokens, code).rewrite();
}

std::string uniform_block(const ShaderCode& code, const std::set<std::string>& taken_names) {
    // It matches UserUniformsHead. An array cannot be empty. The index is a zero that no compiler can foresee: lavapipe
    // 22.3 compiles and leaks a shader in every frame if it branches on uniforms at constant places.
    std::string text = fmt::format(R"(
struct KeelValues {{ vec3 eye; float time; uvec4 set_bits; uvec4 rows[{1}]; }};
layout(binding = {0}, std140) uniform KeelUniforms {{ KeelValues keel_values[1]; }};
#define keel_uniforms keel_values[uint(floatBitsToUint(keel_values[0].time) == ~0u)]
vec3 keel_eye() {{ return keel_uniforms.eye; }}
bool keel_is_set(uint index) {{ return (keel_uniforms.set_bits[index / 32] & (1u << index % 32)) != 0; }}
)",
                                   shader::first_user_binding, std::max(code.row_count, 1U));
    for (const GivenValue& given : given_values) {
        if (taken_names.contains(std::string(given.name))) continue;
        text += fmt::format("{} {} = {};\n", glsl_name(given.type), given.name, given.expression);
    }
    return text;
}

} // namespace keel::glsl
