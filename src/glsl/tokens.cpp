#include "glsl/tokens.hpp"

#include <algorithm>

namespace keel::glsl {
namespace {

bool is_word_letter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ||
           letter == '_';
}

bool is_one_of(const Token& token, std::string_view marks) {
    return token.text.size() == 1 && marks.find(token.text[0]) != std::string_view::npos;
}

size_t token_length(std::string_view rest) {
    if (rest.empty()) return 0;
    if (rest[0] == '#') return std::min(rest.find('\n'), rest.size());
    return std::max<size_t>(std::ranges::find_if_not(rest, is_word_letter) - rest.begin(), 1);
}

/// Whether the token, which must not be the first or last, is the name in a declaration.
bool is_declared(std::span<const Token> tokens, size_t index) {
    const Token& before = tokens[index - 1];
    const Token& after = tokens[index + 1];
    // In `const vec3[2] corners`, the bracket follows the type.
    if (before.text == "const" || before.text == "in") return false;
    return tokens[index].is_word() && (before.is_word() || is_one_of(before, "],")) && is_one_of(after, "(=;,[{:");
}

bool opens_body_of(std::string_view keyword, std::span<const Token> tokens, size_t index) {
    return tokens[index].text == "{" && index >= 2 && tokens[index - 2].text == keyword;
}

void mark_members(std::span<Token> tokens) {
    int body_depth = -1;
    for (size_t index = 1; index + 1 < tokens.size(); ++index) {
        Token& token = tokens[index];
        if (token.depth < body_depth) body_depth = -1;
        if (opens_body_of("struct", tokens, index)) body_depth = token.depth + 1;
        token.is_member = tokens[index - 1].text == "." || (token.depth == body_depth && is_declared(tokens, index));
    }
}

} // namespace

bool Token::is_word() const {
    return !text.empty() && is_word_letter(text[0]) && (text[0] < '0' || text[0] > '9');
}

std::vector<Token> split_tokens(std::string_view source) {
    std::vector<Token> tokens;
    int line = 1;
    int depth = 0;
    while (tokens.empty() || !tokens.back().text.empty()) {
        Token token{.space = std::string(source.substr(0, source.find_first_not_of(" \t\r\n")))};
        source.remove_prefix(token.space.size());
        token.text = source.substr(0, token_length(source));
        source.remove_prefix(token.text.size());
        line += static_cast<int>(std::ranges::count(token.space, '\n'));
        if (is_one_of(token, ")]}")) --depth;
        token.line = line;
        token.depth = depth;
        if (is_one_of(token, "([{")) ++depth;
        tokens.push_back(std::move(token));
    }
    mark_members(tokens);
    return tokens;
}

std::string join_tokens(std::span<const Token> tokens) {
    std::string text;
    for (const Token& token : tokens) text.append(token.space).append(token.text);
    return text;
}

std::set<std::string> global_names(std::span<const Token> tokens) {
    std::set<std::string> names;
    bool in_block = false; // The members of a uniform block are global.
    for (size_t index = 1; index + 1 < tokens.size(); ++index) {
        const Token& token = tokens[index];
        if (token.depth == (in_block ? 1 : 0) && is_declared(tokens, index)) names.insert(token.text);
        if (token.depth == 0) in_block = opens_body_of("uniform", tokens, index);
    }
    return names;
}

} // namespace keel::glsl
