#pragma once

#include "gameplay/fields/value.hpp"

namespace keel {

/// Writes JSON for people and for diffs: one member a line, except that a short list or object stays on one.
class JsonWriter {
public:
    /// Starts an object with '{' or a list with '[', whose items each get a line.
    void open(char bracket);
    void close(char bracket);
    /// Starts a line in the open list.
    void item();
    /// Starts a line in the open object.
    void key(std::string_view name);
    /// Throws for a handle, a number that is not finite, a key that is not UTF-8, or too deep a nesting.
    void value(const Value& value) { write(value, 0); }
    void member(const Member& member);

    size_t size() const { return text_.size(); }
    /// Hands over the text so far. What is written next follows on from it.
    std::string take() { return std::exchange(text_, {}); }

private:
    void write(const Value& value, int depth);
    void write_lines(const Value& value, int depth);
    /// Gives up, and returns false, once the text is longer than `limit`.
    bool write_in_line(const Value& value, int depth, size_t limit);
    void write_scalar(const Value& value);
    void write_key(std::string_view name);
    void write_quoted(std::string_view text, bool is_path);
    void start_line();

    std::string text_;
    size_t open_count_ = 0;
    bool has_items_ = false;
    bool path_follows_ = false;
};

} // namespace keel
