#include <keel/core/files.hpp>
#include <keel/render/load_shader.hpp>

#include "render/user_shader.hpp"
#include "support/errors.hpp"
#include "support/scratch_folder.hpp"

#include <fmt/core.h>

namespace keel::test {
namespace {

const std::string idle_surface = "void surface(inout Surface s) {}\n";

std::string compile_error(const std::string& source) {
    return error_from([&] { compile_shader(source, "glow.glsl"); });
}

TEST(ShaderText, AnErrorNamesTheFileAndLine) {
    using ::testing::StartsWith;
    EXPECT_THAT(compile_error("/* two\nlines */\nuniform float\n  a = 1,\n  b;\nvoid surface(inout Surface s) {\n"
                              "  s.color.r = radius;\n}"),
                StartsWith("glow.glsl:7: 'radius' : undeclared identifier"));
    EXPECT_THAT(compile_error("\n#error stop\n"), StartsWith("glow.glsl:2:"));
    EXPECT_THAT(compile_error("\nuniform vec3 tint = 1.0;\n" + idle_surface), StartsWith("glow.glsl:2:"));
    EXPECT_THAT(compile_error("\n\nvoid surface(Surface s) {}"), StartsWith("glow.glsl:3:"));
    EXPECT_THAT(compile_error("void surface(inout Surface s) {"), StartsWith("glow.glsl:"));
    EXPECT_EQ(compile_error(""), "glow.glsl: has no function 'void surface(inout Surface s)'");
}

TEST(ShaderText, WhatCannotBeDrawnIsRefused) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"uniform mat3 turn;", "1: a uniform is a bool, int, float, vec2, vec3, vec4, mat4 or sampler2D, not 'mat3'"},
        {"uniform float weights[4];", "1: a uniform cannot be an array"},
        {"uniform float radius", "1: the declaration of a uniform has no ';'"},
        {"uniform float radius = (1;", "1: the declaration of a uniform has no ';'"},
        {"uniform float radius; uniform int radius;", "1: 'radius' : redefinition"},
        {"uniform sampler2D mask : repeat_disable;", "not 'repeat_disable'"},
        {"uniform sampler2D a, b, c, d, e, f, g, h;", "1: a shader has at most 7 textures"},
        {"float 빛;", "1: a character that may stand only in a comment"},
        {"out vec4 color;", "1: 'out' has no place here"},
        {"void push() { gl_FragDepth = 0; }", "1: a surface shader cannot use gl_FragDepth"},
        {"double far = time;", "uses what not every GPU has"},
        {std::string(max_shader_bytes, ' '), "the limit is 262144"}};
    for (const auto& [line, cause] : cases) {
        EXPECT_THAT(compile_error(fmt::format("{}\n{}", line, idle_surface)), ::testing::HasSubstr(cause));
    }
}

TEST(ShaderText, FilesLoadAsPeopleSaveThem) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder / "glow.glsl";
    write_file(file, "\xEF\xBB\xBF#version 330 core\r\n// 빛\r\nuniform float a;\r\nvoid surface(inout Surface s) {}");
    EXPECT_NO_THROW(load_shader(file).set("a", 1.0f));
    write_file(file, "\xEF\xBB\xBF#version 330\r\n// One.\r// Two.\nvoid surface(inout Surface s) { wrong; }\r\n");
    EXPECT_ERROR(load_shader(file), to_utf8(file) + ":4: 'wrong'");
    write_file(file, std::string_view("\xFF\xFEv\0o\0", 6));
    EXPECT_ERROR(load_shader(file), "glow.glsl: is UTF-16");
    EXPECT_ERROR(load_shader(folder / "none.glsl"), "none.glsl: no such file");
}

TEST(ShaderText, SetRefusesAWrongNameTypeOrValue) {
    const Shader shader = compile_shader(
        "uniform float radius : hint_range(0, 9) = 3; uniform sampler2D mask;\n"
        "#if 0\nuniform int gone;\n#endif\n" +
        idle_surface);
    EXPECT_ERROR(shader.set("raduis", 1.0f), "shader has no uniform 'raduis'; it has radius, mask");
    EXPECT_ERROR(shader.set("radius", vec3(1)), "'radius' in shader is of type float, not vec3");
    EXPECT_ERROR(shader.set("mask", 1), "is of type sampler2D, not int");
    EXPECT_ERROR(shader.set("radius", Texture()), "is of type float, not sampler2D");
    EXPECT_ERROR(shader.set("radius", std::nanf("")), "NaN or infinite");
    EXPECT_ERROR(Shader().set("radius", 1), "there is no shader");
    EXPECT_TRUE(shader.state()->values.empty());
}

TEST(ShaderText, TexturesPastTheDevicesLimitAreRefused) {
    const Shader shader = compile_shader("uniform sampler2D a, b, c, d;" + idle_surface, "glow.glsl");
    gpu::PipelineDescription ground{.fragment_shader = "terrain.frag"};
    ground.bindings.resize(13, gpu::Binding::Texture);
    EXPECT_ERROR(add_user_shader({.max_textures = 16}, shader, ground),
                 "glow.glsl: has 4 textures, but beside Keel's own this device has room for 3");
}

} // namespace
} // namespace keel::test
