#include "glsl/glslang.hpp"

#include "core/fail.hpp"

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace keel::glsl {
namespace {

constexpr int glsl_version = 450;
constexpr int vulkan_dialect = 100;
constexpr auto vulkan_rules = static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules);
constexpr const char* user_label = "user";

/// glslang keeps its tables of built-in functions for the whole process. Making them takes longer than compiling.
void start_glslang() {
    struct Process {
        Process() { glslang::InitializeProcess(); }
        ~Process() { glslang::FinalizeProcess(); }
    };
    static const Process process;
}

void erase_every(std::string& text, std::string_view part) {
    for (size_t at = text.find(part); at != std::string::npos; at = text.find(part, at)) text.erase(at, part.size());
}

/// The log has lines such as "ERROR: user:3: 'x' : undeclared identifier". Those after the first follow from it.
[[noreturn]] void fail_with_log(std::string_view log, std::string_view name) {
    constexpr std::string_view heading = "ERROR: ";
    const size_t start = log.find(heading);
    if (start != std::string_view::npos) log.remove_prefix(start + heading.size());
    // What the linker complains of is on the next line, indented.
    const size_t line_end = log.find('\n');
    std::string cause(log.substr(0, log.starts_with("Linking") ? log.find_first_of("(\n", line_end + 1) : line_end));
    erase_every(cause, "\n   ");
    erase_every(cause, renamed_prefix);
    erase_every(cause, "'' :  ");
    cause.erase(cause.find_last_not_of(' ') + 1);
    if (cause.starts_with(user_label)) fail("{}{}", name, cause.substr(std::strlen(user_label)));
    fail("{}: {}", name, cause);
}

/// It points into itself and its texts, so it stays where it is made.
struct FragmentUnit {
    explicit FragmentUnit(const std::string& source, const char* prelude = nullptr) : texts{prelude, source.c_str()} {
        const int skipped = prelude == nullptr ? 1 : 0;
        shader.setStringsWithLengthsAndNames(&texts[skipped], nullptr, &labels[skipped], 2 - skipped);
        shader.setEnvInput(glslang::EShSourceGlsl, EShLangFragment, glslang::EShClientVulkan, vulkan_dialect);
        shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_2);
        shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_5);
    }

    std::array<const char*, 2> texts;
    std::array<const char*, 2> labels{"Keel's part", user_label};
    glslang::TShader shader{EShLangFragment};
};

/// A module begins with the capabilities that it needs. Any but these is a feature that the device is not opened with.
void check_capabilities(const std::vector<uint32_t>& words, std::string_view name) {
    constexpr size_t header_words = 5;
    constexpr uint32_t op_capability = 2 << 16 | 17;
    constexpr uint32_t shader = 1;
    constexpr uint32_t image_query = 50;
    constexpr uint32_t derivative_control = 51;
    for (size_t at = header_words; words.at(at) == op_capability; at += 2) {
        const uint32_t needed = words.at(at + 1);
        if (needed == shader || needed == image_query || needed == derivative_control) continue;
        fail("{}: uses what not every GPU has, such as double or gl_SampleID (SPIR-V capability {})", name, needed);
    }
}

} // namespace

std::string preprocess(const std::string& source, std::string_view name) {
    start_glslang();
    FragmentUnit unit(source);
    glslang::TShader::ForbidIncluder no_includes;
    std::string text;
    if (!unit.shader.preprocess(GetDefaultResources(), glsl_version, ECoreProfile, true, false, vulkan_rules, &text,
                                no_includes)) {
        fail_with_log(unit.shader.getInfoLog(), name);
    }
    // This stands for a character that is not GLSL's, which is no error to the preprocessor.
    if (const size_t at = text.find("<bad token>"); at != std::string::npos) {
        const auto line = std::ranges::count(text.substr(0, at), '\n') + 1;
        fail("{}:{}: a character that may stand only in a comment, such as one that is not ASCII", name, line);
    }
    return text;
}

std::vector<uint32_t> compile_fragment(const std::string& prelude, const std::string& source, std::string_view name) {
    start_glslang();
    FragmentUnit unit(source, prelude.c_str());
    if (!unit.shader.parse(GetDefaultResources(), glsl_version, false, vulkan_rules)) {
        fail_with_log(unit.shader.getInfoLog(), name);
    }
    glslang::TProgram program;
    program.addShader(&unit.shader);
    if (!program.link(vulkan_rules)) fail_with_log(program.getInfoLog(), name);
    std::vector<uint32_t> words;
    glslang::GlslangToSpv(*program.getIntermediate(EShLangFragment), words);
    check_capabilities(words, name);
    return words;
}

} // namespace keel::glsl
