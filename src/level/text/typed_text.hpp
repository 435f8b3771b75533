#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace keel {

/// What `tidy_typed_text` noticed on its way.
struct TextSurvey {
    size_t most_tokens = 1;
    int64_t deepest = 0;
    /// Just past the top object's "keel_level" key, or 0. A later format need not parse as this one does.
    size_t version_offset = 0;
};

/// Turns what people type into plain JSON in which all else keeps its place: a byte-order mark, comments and trailing
/// commas become white space, and single backslashes in the text of a "file" key become slashes.
TextSurvey tidy_typed_text(std::span<char> text);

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
