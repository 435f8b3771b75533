#include "inspector/resource_rows.hpp"

#include <keel/core/files.hpp>

#include "assets/shader_state.hpp"
#include "inspector/field_pickers.hpp"

#include <fmt/core.h>

#include <bit>

namespace keel {
namespace {

std::string uniform_caption(const UniformValue* value) {
    if (!value) return "Default";
    if (value->type == UniformType::Texture) return texture_caption(value->texture);
    if (value->type == UniformType::Mat4) return "A matrix";
    if (value->type == UniformType::Bool) return value->words[0] != 0 ? "Yes" : "No";
    if (value->type == UniformType::Int) return std::to_string(static_cast<int32_t>(value->words[0]));
    const int count = 1 + static_cast<int>(value->type) - static_cast<int>(UniformType::Float);
    std::string caption;
    for (int i = 0; i < count; ++i) {
        caption += fmt::format("{}{:.4g}", i > 0 ? ", " : "", std::bit_cast<float>(value->words[i]));
    }
    return caption;
}

} // namespace

void show_remark(Panel& panel, std::string_view label, std::string_view remark) {
    const LabelledRow row(panel.rows(), label);
    ImGui::Dummy({row.width(), ImGui::GetFrameHeight()});
    caption_last_item(panel.rows().gui, remark, ImGui::GetStyle().FramePadding.x, ImGuiCol_TextDisabled);
}

void show_mesh(Panel& panel, std::string_view label, const Mesh& mesh) {
    const size_t triangles = mesh.triangle_count();
    std::string remark = mesh ? "Lines or points" : "None";
    if (triangles > 0) remark = fmt::format("{} triangle{}", triangles, triangles == 1 ? "" : "s");
    show_remark(panel, label, remark);
}

void show_shader(Panel& panel, std::string_view label, const Shader& shader) {
    if (!shader) {
        show_remark(panel, label, "None");
        return;
    }
    const ShaderState& state = *shader.state();
    const ShaderSource& source = *state.source;
    const std::string name = source.file ? to_utf8(source.file->path().filename()) : source.code->name;
    const Fold fold(panel.rows(), label, {.summary = name});
    if (!fold.is_open()) return;
    for (const Uniform& uniform : source.code->uniforms) {
        show_remark(panel, uniform.name, uniform_caption(state.value_of(uniform)));
    }
}

} // namespace keel
