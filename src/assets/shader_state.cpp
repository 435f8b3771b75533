#include "assets/shader_state.hpp"

#include "core/fail.hpp"

#include <algorithm>

namespace keel {

void ShaderSource::check_room(const ShaderCode& version) const {
    if (version.texture_count <= texture_room) return;
    fail("{}: has {} textures, but beside Keel's own this device has room for {}", version.name, version.texture_count,
         texture_room);
}

void ShaderSource::reload_if_saved() {
    if (!file) return;
    file->poll([this](const std::filesystem::path& path) {
        std::shared_ptr<const ShaderCode> version = code->read_again(path);
        check_room(*version);
        for (const Uniform& uniform : code->uniforms) {
            const auto is_same = [&](const Uniform& other) {
                return other.name == uniform.name && other.type == uniform.type;
            };
            if (std::ranges::none_of(former_uniforms, is_same)) former_uniforms.push_back(uniform);
        }
        code = std::move(version);
    });
}

const UniformValue* ShaderState::value_of(const Uniform& uniform) const {
    const auto found = values.find(uniform.name);
    return found != values.end() && found->second.type == uniform.type ? &found->second : nullptr;
}

} // namespace keel
