#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace keel::glsl {

/// A run of letters and digits, a whole directive, or else one character.
struct Token {
    std::string space; ///< What comes before it.
    std::string text;
    int line = 1;
    /// The brackets of any kind around it. A bracket is outside itself.
    int depth = 0;
    /// Whether it names a member, after a dot or where a struct declares it.
    bool is_member = false;

    bool is_word() const;
};

/// Splits preprocessed GLSL. The last token is empty, so each of the others has a next.
std::vector<Token> split_tokens(std::string_view source);
std::string join_tokens(std::span<const Token> tokens);

/// The functions, variables and types that are declared outside of all functions.
std::set<std::string> global_names(std::span<const Token> tokens);

} // namespace keel::glsl
