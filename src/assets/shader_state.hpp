#pragma once

#include <keel/assets/shader.hpp>

#include "assets/watched_file.hpp"

#include <array>
#include <map>
#include <span>
#include <vector>

namespace keel {

enum class UniformType { Bool, Int, Float, Vec2, Vec3, Vec4, Mat4, Texture };

/// What GLSL calls each UniformType.
inline constexpr std::array<std::string_view, 8> uniform_type_names{"bool", "int",  "float", "vec2",
                                                                    "vec3", "vec4", "mat4",  "sampler2D"};

inline std::string_view glsl_name(UniformType type) {
    return uniform_type_names[static_cast<size_t>(type)];
}

struct Uniform {
    std::string name;
    UniformType type = UniformType::Float;
    /// A texture's number among the textures, or else the first of the value's rows of four words.
    uint32_t place = 0;
    bool is_linear = false; ///< Whether a texture holds data, and not sRGB colour.
};

using SpirV = std::shared_ptr<const std::vector<uint32_t>>;

/// One version of a user's shader. The compiler is behind it, so that only programs that load a shader link that.
class ShaderCode {
public:
    virtual ~ShaderCode() = default;

    /// One of Keel's fragment shaders, such as "mesh.frag", with the user's function in it. Each is compiled once.
    virtual SpirV within(std::string_view host) const = 0;
    /// The version that is now in the file. Throws if it does not compile.
    virtual std::shared_ptr<const ShaderCode> read_again(const std::filesystem::path& path) const = 0;

    std::string name; ///< What errors call it.
    std::string text; ///< As it was given.
    std::vector<Uniform> uniforms;
    uint32_t row_count = 0;
    uint32_t texture_count = 0;
    bool can_discard = false;
};

/// What a shader shares with its clones.
struct ShaderSource {
    std::shared_ptr<const ShaderCode> code;
    std::optional<WatchedFile> file{};
    /// Those of earlier versions. The running game may still set them, which must not end it.
    std::vector<Uniform> former_uniforms{};
    /// The most textures that every pipeline so far has had room for.
    uint32_t texture_room = UINT32_MAX;

    /// Throws if `version` has more textures than there is room for.
    void check_room(const ShaderCode& version) const;
    /// Takes the file's new version, if it has been saved and that is good.
    void reload_if_saved();
};

struct UniformValue {
    UniformType type = UniformType::Float;
    std::array<uint32_t, sizeof(mat4) / sizeof(uint32_t)> words{};
    Texture texture{};
};

struct ShaderState {
    std::shared_ptr<ShaderSource> source;
    std::map<std::string, UniformValue, std::less<>> values{};

    /// Null if it has not been set, or had another type then.
    const UniformValue* value_of(const Uniform& uniform) const;
};

/// Whether the shader, as it is now, may leave holes in a surface.
inline bool can_discard(const Shader& shader) {
    return shader && shader.state()->source->code->can_discard;
}

} // namespace keel
