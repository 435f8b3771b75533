#pragma once

#include <keel/assets/mesh.hpp>
#include <keel/assets/shader.hpp>
#include <keel/inspector/panel.hpp>

// Rows that only show.
namespace keel {

/// A dim remark where a row's widget would be.
void show_remark(Panel& panel, std::string_view label, std::string_view remark);
void show_mesh(Panel& panel, std::string_view label, const Mesh& mesh);
/// Its file and the values of its uniforms.
void show_shader(Panel& panel, std::string_view label, const Shader& shader);

} // namespace keel
