#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace keel {

/// Turns what people type into plain JSON in which all else keeps its place: a byte-order mark, comments and trailing
/// commas become white space, and single backslashes in the text of a "file" key become slashes.
/// Returns the offset just past the top object's "keel_level" key, or 0: a later format need not parse as this one.
size_t tidy_typed_text(std::span<char> text);

/// Where the next value or key starts in tidied text, at or after `offset`.
inline size_t next_token_start(std::string_view text, size_t offset) {
    const auto separates = [](char letter) {
        return static_cast<uint8_t>(letter) <= ' ' || letter == ',' || letter == ':';
    };
    while (offset < text.size() && separates(text[offset])) ++offset;
    return offset;
}

/// "LINE:COLUMN", each from 1. Columns count characters.
std::string line_and_column(std::string_view text, size_t offset);

} // namespace keel
