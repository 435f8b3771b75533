#include "render/user_shader.hpp"

#include <keel/glsl/load_shader.hpp>
#include <keel/scene/game_clock.hpp>
#include <keel/scene/scene.hpp>

#include "glsl/block.hpp"
#include "render/view_frame.hpp"

#include <algorithm>
#include <cstring>

namespace keel {
namespace {

static_assert(first_user_texture + max_shader_textures <= gpu::max_bindings);
static_assert(max_shader_values == 8 * sizeof(UserUniformsHead::set_bits));

gpu::Slice stream_user_values(const ViewFrame& frame, const ShaderState& state) {
    constexpr uint32_t bits_per_word = 32;
    constexpr size_t row_bytes = sizeof(glm::uvec4);
    const ShaderCode& code = *state.source->code;
    const auto room = frame.device.stream<std::byte>(sizeof(UserUniformsHead) + row_bytes * (code.row_count + 1));
    const DrawList& list = frame.list;
    const double time = list.scene != nullptr ? list.scene->shared<GameClock>().drawn_seconds(list.options.blend) : 0;
    UserUniformsHead head{list.view.eye(), static_cast<float>(time), glm::uvec4(0)};
    uint32_t index = 0;
    for (const Uniform& uniform : code.uniforms) {
        if (uniform.type == UniformType::Texture) continue;
        if (const UniformValue* const value = state.value_of(uniform)) {
            head.set_bits[static_cast<int>(index / bits_per_word)] |= 1U << index % bits_per_word;
            std::memcpy(&room.items[sizeof(head) + row_bytes * uniform.place], value->words.data(),
                        row_bytes * rows_of(uniform.type));
        }
        ++index;
    }
    std::memcpy(room.items.data(), &head, sizeof(head));
    return room.slice;
}

} // namespace

void add_user_shader(const gpu::DeviceInfo& device, const Shader& shader, gpu::PipelineDescription& description) {
    if (!shader) return;
    ShaderSource& source = *shader.state()->source;
    const auto own_textures = static_cast<uint32_t>(std::ranges::count(description.bindings, gpu::Binding::Texture));
    source.texture_room = std::min(source.texture_room, device.max_textures - own_textures);
    source.check_room(*source.code);

    description.fragment_code = source.code->within(description.fragment_shader);
    description.bind(shader::first_user_binding, gpu::Binding::Uniforms);
    for (uint32_t texture = 0; texture < source.code->texture_count; ++texture) {
        description.bind(first_user_texture + texture, gpu::Binding::Texture);
    }
}

void bind_user_shader(const ViewFrame& frame, const Shader& shader) {
    if (!shader) return;
    frame.textures.reloader().watch(shader);
    const ShaderState& state = *shader.state();
    frame.pass.set_uniforms(shader::first_user_binding, stream_user_values(frame, state));
    for (const Uniform& uniform : state.source->code->uniforms) {
        if (uniform.type != UniformType::Texture) continue;
        const UniformValue* const value = state.value_of(uniform);
        const Texture texture = value != nullptr ? value->texture : Texture();
        if (uniform.is_linear) {
            frame.textures.bind_linear(frame.pass, first_user_texture + uniform.place, texture);
        } else {
            frame.textures.bind(frame.pass, first_user_texture + uniform.place, texture, TexelAlpha::Straight);
        }
    }
}

} // namespace keel
