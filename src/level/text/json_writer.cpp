#include "level/text/json_writer.hpp"

#include "core/fail.hpp"
#include "level/text/level_limits.hpp"
#include "level/text/raw_bytes.hpp"

#include <charconv>
#include <cmath>

namespace keel {
namespace {

constexpr size_t json_indent = 2;
/// Past this the indent stops growing, so that a long chain of nodes does not take space by its square.
constexpr size_t most_json_indents = 32;
constexpr size_t longest_json_in_line = 100;

template <class... Format>
void append_digits(std::string& text, auto number, Format... format) {
    std::array<char, 48> digits;
    text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number, format...).ptr);
}

/// The digits of a float are read as a double, which prints as the same digits.
template <std::floating_point Real>
void append_real(std::string& text, Real number) {
    if (!std::isfinite(number)) fail("a number is NaN or infinite");
    const Real size = std::abs(number);
    // The one float whose shortest digits, rounded to a double and then to a float, give its neighbour.
    constexpr float rounds_twice = 7.038531e-26f;
    if (size == 0) {
        text += std::signbit(number) ? "-0.0" : "0";
    } else if (std::same_as<Real, float> && size == rounds_twice) {
        append_real(text, static_cast<double>(number));
    } else {
        const bool is_moderate = size >= static_cast<Real>(1e-5) && size < static_cast<Real>(1e15);
        append_digits(text, number, is_moderate ? std::chars_format::fixed : std::chars_format::scientific);
    }
}

bool is_json_container(const Value& value) {
    return value.get_if<Value::List>() || value.get_if<Value::Object>();
}

bool is_plain_in_json(char letter) {
    return letter != '"' && letter != '\\' && static_cast<uint8_t>(letter) >= ' ';
}

bool can_be_json_text(std::string_view text) {
    const auto is_ascii = [](char letter) { return static_cast<uint8_t>(letter) < 0x80; };
    return std::ranges::all_of(text, is_ascii) || is_valid_utf8(text);
}

} // namespace

void JsonWriter::open(char bracket) {
    text_ += bracket;
    ++open_count_;
    has_items_ = false;
}

void JsonWriter::close(char bracket) {
    --open_count_;
    if (has_items_) start_line();
    text_ += bracket;
    has_items_ = true;
}

void JsonWriter::item() {
    if (has_items_) text_ += ',';
    start_line();
    has_items_ = true;
}

void JsonWriter::key(std::string_view name) {
    item();
    write_key(name);
}

void JsonWriter::member(const Member& member) {
    key(member.key);
    value(member.value);
}

void JsonWriter::start_line() {
    text_ += '\n';
    text_.append(std::min(open_count_, most_json_indents) * json_indent, ' ');
}

void JsonWriter::write(const Value& value, int depth) {
    const size_t start = text_.size();
    if (write_in_line(value, depth, start + longest_json_in_line) || !is_json_container(value)) return;
    text_.resize(start);
    write_lines(value, depth);
}

void JsonWriter::write_lines(const Value& value, int depth) {
    if (const auto* items = value.get_if<Value::List>()) {
        open('[');
        for (const Value& next : *items) {
            item();
            write(next, depth + 1);
        }
        close(']');
        return;
    }
    open('{');
    for (const Member& next : std::get<Value::Object>(value.held)) {
        key(next.key);
        write(next.value, depth + 1);
    }
    close('}');
}

bool JsonWriter::write_in_line(const Value& value, int depth, size_t limit) {
    if (depth > max_value_depth) fail("its lists and objects nest more than {} deep", max_value_depth);
    if (const auto* items = value.get_if<Value::List>()) {
        text_ += '[';
        for (const Value& next : *items) {
            if (&next != items->data()) text_ += ", ";
            if (!write_in_line(next, depth + 1, limit)) return false;
        }
        text_ += ']';
    } else if (const auto* members = value.get_if<Value::Object>()) {
        text_ += '{';
        for (const Member& next : *members) {
            if (&next != members->data()) text_ += ", ";
            write_key(next.key);
            if (!write_in_line(next.value, depth + 1, limit)) return false;
        }
        text_ += '}';
    } else {
        write_scalar(value);
    }
    return text_.size() <= limit;
}

void JsonWriter::write_scalar(const Value& value) {
    const auto write_held = [&]<class T>(const T& held) {
        if constexpr (std::same_as<T, std::monostate>) {
            text_ += "null";
        } else if constexpr (std::same_as<T, bool>) {
            text_ += held ? "true" : "false";
        } else if constexpr (std::integral<T>) {
            append_digits(text_, held);
        } else if constexpr (std::floating_point<T>) {
            append_real(text_, held);
        } else if constexpr (std::same_as<T, std::string>) {
            if (can_be_json_text(held)) return write_quoted(held, path_follows_);
            text_ += '{';
            write_key(raw_bytes_key);
            write_quoted(percent_encoded(held), false);
            text_ += '}';
        } else {
            fail("{} cannot be written here", kind_of(value));
        }
    };
    std::visit(write_held, value.held);
}

void JsonWriter::write_key(std::string_view name) {
    if (!can_be_json_text(name)) fail("the key \"{}\" is not UTF-8", percent_encoded(name));
    write_quoted(name, false);
    text_ += ": ";
    path_follows_ = name == "file";
}

void JsonWriter::write_quoted(std::string_view text, bool is_path) {
    text_ += '"';
    while (!text.empty()) {
        const auto plain = static_cast<size_t>(std::ranges::find_if_not(text, is_plain_in_json) - text.begin());
        text_ += text.substr(0, plain);
        if (plain == text.size()) break;
        const char letter = text[plain];
        text.remove_prefix(plain + 1);
        if (letter >= ' ') {
            text_ += {'\\', letter};
        } else if (!is_path && (letter == '\n' || letter == '\t')) {
            // In a path these would be read as a folder's end and a letter.
            text_ += letter == '\n' ? "\\n" : "\\t";
        } else {
            text_ += fmt::format("\\u{:04x}", static_cast<int>(letter));
        }
    }
    text_ += '"';
}

} // namespace keel
