#include "level/text/typed_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

namespace keel {
namespace {

/// White space that takes up no column.
constexpr char widthless_blank = '\r';

bool continues_character(char byte) {
    return (static_cast<uint8_t>(byte) & 0xC0) == 0x80;
}

/// Whether the text starts with an escape that a program which writes JSON would put in a path.
bool starts_with_path_escape(std::string_view text) {
    constexpr size_t unicode_escape = 6;
    if (text.starts_with("\\\\") || text.starts_with("\\/") || text.starts_with("\\\"")) return true;
    return text.starts_with("\\u") && text.size() >= unicode_escape &&
           std::all_of(text.begin() + 2, text.begin() + unicode_escape, [](uint8_t c) { return std::isxdigit(c); });
}

class TextTidier {
public:
    explicit TextTidier(std::span<char> text) : letters_(text), text_(text.data(), text.size()) {}

    size_t run() {
        constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
        if (text_.starts_with(byte_order_mark)) std::fill_n(letters_.begin(), byte_order_mark.size(), widthless_blank);
        for (size_t at = 0; at < text_.size();) {
            if (static_cast<uint8_t>(text_[at]) <= ' ') {
                ++at;
            } else if (text_[at] == '"') {
                at = pass_string(at);
            } else if (const size_t end = text_[at] == '/' ? comment_end(at) : at; end != at) {
                for (; at < end; ++at) blank(letters_[at]);
            } else {
                pass_sign(at++);
            }
        }
        return version_offset_;
    }

private:
    static void blank(char& byte) {
        if (byte != '\n') byte = continues_character(byte) ? widthless_blank : ' ';
    }

    size_t comment_end(size_t start) const {
        const std::string_view opening = text_.substr(start, 2);
        if (opening == "//") return std::min(text_.find('\n', start), text_.size());
        if (opening != "/*") return start;
        const size_t closing = text_.find("*/", start + 2);
        return closing != std::string_view::npos ? closing + 2 : text_.size();
    }

    void pass_sign(size_t at) {
        switch (text_[at]) {
            case '{':
            case '[':
                ++depth_;
                break;
            case '}':
            case ']':
                --depth_;
                if (text_[last_] == ',') letters_[last_] = ' ';
                break;
            case ':':
                if (depth_ == 1 && last_string_ == "keel_level") version_offset_ = at;
                break;
            default:
                break;
        }
        last_ = at;
    }

    size_t pass_string(size_t quote) {
        const size_t start = quote + 1;
        size_t end = start;
        while (end < text_.size() && text_[end] != '"' && text_[end] != '\n') end += text_[end] == '\\' ? 2 : 1;
        const bool is_path = text_[last_] == ':' && last_string_ == "file";
        last_string_ = text_.substr(start, end - start);
        last_ = quote;
        if (is_path && has_single_backslash(last_string_)) {
            std::ranges::replace(letters_.subspan(start, last_string_.size()), '\\', '/');
        }
        return end + 1;
    }

    static bool has_single_backslash(std::string_view path) {
        for (size_t at = path.find('\\'); at != std::string_view::npos; at = path.find('\\', at + 2)) {
            if (!starts_with_path_escape(path.substr(at))) return true;
        }
        return false;
    }

    std::span<char> letters_;
    std::string_view text_;
    size_t version_offset_ = 0;
    std::string_view last_string_;
    size_t last_ = 0; ///< Where the last sign or string starts.
    int64_t depth_ = 0;
};

} // namespace

size_t tidy_typed_text(std::span<char> text) {
    return TextTidier(text).run();
}

std::string line_and_column(std::string_view text, size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto has_width = [](char byte) { return byte != widthless_blank && !continues_character(byte); };
    return fmt::format("{}:{}", std::ranges::count(before, '\n') + 1, std::ranges::count_if(line, has_width) + 1);
}

} // namespace keel
