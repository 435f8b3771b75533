#include <keel/input/text_field.hpp>

#include <algorithm>

namespace keel {
namespace {

bool starts_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0) != 0x80;
}

bool is_control_character(char byte) {
    return static_cast<unsigned char>(byte) < ' ' || byte == '\x7F';
}

size_t next_character(std::string_view text, size_t at) {
    if (at < text.size()) ++at;
    while (at < text.size() && !starts_character(text[at])) ++at;
    return at;
}

size_t previous_character(std::string_view text, size_t at) {
    if (at > 0) --at;
    while (at > 0 && !starts_character(text[at])) --at;
    return at;
}

} // namespace

TextField::TextField(std::string text, size_t max_characters)
    : text_(std::move(text)), caret_(text_.size()), max_characters_(max_characters) {}

void TextField::set_text(std::string text) {
    text_ = std::move(text);
    composition_.clear();
    caret_ = text_.size();
}

std::string TextField::before_caret() const {
    return text_.substr(0, caret_) + composition_;
}

std::string TextField::shown() const {
    return before_caret() + text_.substr(caret_);
}

bool TextField::update(Input& input, const TextCaret& caret) {
    input.ask_for_text(caret);
    bool entered = false;
    for (const InputEvent& event : input.events()) {
        if (const auto* typed = std::get_if<TextEvent>(&event)) {
            composition_.clear();
            insert(typed->text);
        }
        if (const auto* composed = std::get_if<CompositionEvent>(&event)) composition_ = composed->text;

        // During a composition the keys are the input method's.
        const auto* key = std::get_if<KeyEvent>(&event);
        if (key == nullptr || !key->down || !composition_.empty()) continue;
        if (!key->repeat && (key->key == Key::Enter || key->key == Key::KeypadEnter)) entered = true;
        edit(key->key);
    }
    composition_ = input.composition();
    return entered;
}

void TextField::insert(std::string_view typed) {
    auto length = static_cast<size_t>(std::ranges::count_if(text_, starts_character));
    std::string accepted;
    for (const char byte : typed) {
        if (is_control_character(byte)) continue;
        if (starts_character(byte) && ++length > max_characters_) break;
        accepted += byte;
    }
    text_.insert(caret_, accepted);
    caret_ += accepted.size();
}

void TextField::edit(Key key) {
    const size_t previous = previous_character(text_, caret_);
    const size_t next = next_character(text_, caret_);
    if (key == Key::Backspace) text_.erase(previous, caret_ - previous);
    if (key == Key::Delete) text_.erase(caret_, next - caret_);
    if (key == Key::Backspace || key == Key::Left) caret_ = previous;
    if (key == Key::Right) caret_ = next;
    if (key == Key::Home) caret_ = 0;
    if (key == Key::End) caret_ = text_.size();
}

} // namespace keel
