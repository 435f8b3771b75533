#pragma once

#include <keel/input/input.hpp>

namespace keel {

/// One line of UTF-8 that the player edits. It draws nothing. A character is a Unicode code point.
class TextField {
public:
    /// The caret starts at the end. Typing stops at `max_characters`.
    explicit TextField(std::string text = {}, size_t max_characters = 256);

    /// Call it in every tick in which the field has the keyboard. It asks for text, and applies this tick's typing,
    /// Backspace, Delete, Left, Right, Home and End in the order they came, repeats included.
    /// Returns true if Enter was pressed.
    bool update(Input& input, const TextCaret& caret = {});

    const std::string& text() const { return text_; }
    /// Moves the caret to the end.
    void set_text(std::string text);
    /// The text to draw: with the composition in progress at the caret.
    std::string shown() const;
    /// The part of `shown` that is left of the caret. Measure it to place the caret.
    std::string before_caret() const;

private:
    void insert(std::string_view typed);
    void edit(Key key);

    std::string text_;
    std::string composition_;
    size_t caret_;
    size_t max_characters_;
};

} // namespace keel
