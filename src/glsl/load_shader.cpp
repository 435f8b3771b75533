#include <keel/glsl/load_shader.hpp>

#include <keel/core/files.hpp>

#include "core/fail.hpp"
#include "glsl/glslang.hpp"
#include "glsl/hosts.hpp"
#include "glsl/uniforms.hpp"

#include <algorithm>
#include <mutex>

namespace keel {
namespace {

/// It calls the user's function and does nothing else, so errors show before it is known where the shader will go.
constexpr std::string_view trial_host = "user_surface.frag";

/// With no byte order mark, and only "\n" between lines.
std::string plain_shader_text(std::string_view source, std::string_view name) {
    if (source.size() > max_shader_bytes) {
        fail("{}: is {} bytes long; the limit is {}", name, source.size(), max_shader_bytes);
    }
    if (source.find('\0') != std::string_view::npos) fail("{}: is UTF-16 or not text; save it as UTF-8", name);
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (source.starts_with(byte_order_mark)) source.remove_prefix(byte_order_mark.size());
    std::string text;
    char previous = 0;
    for (const char letter : source) {
        if (letter != '\n' || previous != '\r') text += letter == '\r' ? '\n' : letter;
        previous = letter;
    }
    return text + '\n';
}

/// The function becomes part of a shader that has its own #version.
std::string without_version(std::string text) {
    constexpr std::string_view directive = "#version";
    for (size_t at = text.find(directive); at != std::string::npos; at = text.find(directive, at + 1)) {
        const size_t length = text.find_first_of("/*\n", at) - at;
        text.replace(at, length, length, ' ');
    }
    return text;
}

/// Refuses what would change the shader around the function, or make culling wrong.
void check_surface_token(const glsl::Token& token, std::string_view name) {
    constexpr std::array<std::string_view, 5> interface_words{"in", "out", "layout", "buffer", "shared"};
    if (token.depth == 0 && std::ranges::count(interface_words, token.text) > 0) {
        fail("{}:{}: '{}' has no place here: declare plain uniforms, and read and change the Surface", name, token.line,
             token.text);
    }
    if (token.text == "gl_FragDepth" || token.text == "gl_SampleMask" || token.text.starts_with("#extension")) {
        fail("{}:{}: a surface shader cannot use {}", name, token.line, token.text);
    }
}

class CompiledShader final : public ShaderCode {
public:
    CompiledShader(std::string_view source, std::string_view shown_name) {
        name = shown_name;
        const std::string plain = without_version(plain_shader_text(source, name));
        text = source;
        const std::vector<glsl::Token> tokens = glsl::split_tokens(glsl::preprocess(plain, name));
        for (const glsl::Token& token : tokens) check_surface_token(token, name);
        can_discard = std::ranges::count(tokens, "discard", &glsl::Token::text) > 0;
        if (std::ranges::count(tokens, "surface", &glsl::Token::text) == 0) {
            fail("{}: has no function 'void surface(inout Surface s)'", name);
        }
        tokens_ = glsl::split_tokens(glsl::rewrite_uniforms(tokens, *this));
        block_ = glsl::uniform_block(*this, glsl::global_names(tokens_));
        compile_within(trial_host);
    }

    SpirV within(std::string_view host) const override {
        const std::lock_guard lock(mutex_);
        SpirV& code = compiled_[std::string(host)];
        if (!code) code = compile_within(host);
        return code;
    }

    std::shared_ptr<const ShaderCode> read_again(const std::filesystem::path& path) const override {
        return from_file(path, name);
    }

    static std::shared_ptr<const ShaderCode> from_file(const std::filesystem::path& path, std::string_view shown_name) {
        const std::vector<uint8_t> bytes = read_file(path, max_shader_bytes);
        return std::make_shared<CompiledShader>(std::string(bytes.begin(), bytes.end()), shown_name);
    }

private:
    /// The host's own names, such as `noise` and `view`, are free for the user, and out of the user's reach.
    SpirV compile_within(std::string_view host) const {
        const std::string_view prelude = glsl::host_source(host);
        std::set<std::string> private_names = glsl::global_names(glsl::split_tokens(prelude));
        private_names.erase("Surface");
        private_names.erase("surface");
        std::vector<glsl::Token> tokens = tokens_;
        for (glsl::Token& token : tokens) {
            if (!token.is_member && private_names.contains(token.text)) token.text.insert(0, glsl::renamed_prefix);
        }
        return std::make_shared<const std::vector<uint32_t>>(
            glsl::compile_fragment(std::string(prelude) + block_, glsl::join_tokens(tokens), name));
    }

    std::vector<glsl::Token> tokens_;
    std::string block_;
    mutable std::mutex mutex_;
    mutable std::map<std::string, SpirV> compiled_;
};

Shader shader_from(ShaderSource source) {
    return Shader(std::make_shared<ShaderState>(ShaderState{std::make_shared<ShaderSource>(std::move(source))}));
}

} // namespace

Shader load_shader(const std::filesystem::path& path) {
    WatchedFile file(path);
    return shader_from({CompiledShader::from_file(path, to_utf8(path)), std::move(file)});
}

Shader compile_shader(std::string_view source, std::string_view name) {
    return shader_from({std::make_shared<CompiledShader>(source, name)});
}

} // namespace keel
