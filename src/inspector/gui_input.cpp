#include "inspector/gui_input.hpp"

#include <imgui.h>

#include <array>

namespace keel {
namespace {

struct GuiKey {
    Key key;
    ImGuiKey gui;
};

/// Those that edit text.
constexpr auto gui_keys = std::to_array<GuiKey>({
    {Key::Tab, ImGuiKey_Tab},
    {Key::Left, ImGuiKey_LeftArrow},
    {Key::Right, ImGuiKey_RightArrow},
    {Key::Up, ImGuiKey_UpArrow},
    {Key::Down, ImGuiKey_DownArrow},
    {Key::Home, ImGuiKey_Home},
    {Key::End, ImGuiKey_End},
    {Key::Delete, ImGuiKey_Delete},
    {Key::Backspace, ImGuiKey_Backspace},
    {Key::Enter, ImGuiKey_Enter},
    {Key::Escape, ImGuiKey_Escape},
    {Key::A, ImGuiKey_A},
    {Key::C, ImGuiKey_C},
    {Key::V, ImGuiKey_V},
    {Key::X, ImGuiKey_X},
    {Key::Y, ImGuiKey_Y},
    {Key::Z, ImGuiKey_Z},
});

// ImGui replaced its input fields with calls, which have had these names since 1.89.
#if IMGUI_VERSION_NUM >= 18900
void set_gui_key(ImGuiIO& io, const GuiKey& key, bool down) {
    io.AddKeyEvent(key.gui, down);
}
void set_gui_modifiers(ImGuiIO& io, bool control, bool shift) {
    io.ConfigInputTrickleEventQueue = false;
    io.AddKeyEvent(ImGuiMod_Ctrl, control);
    io.AddKeyEvent(ImGuiMod_Shift, shift);
}
void set_gui_pointer(ImGuiIO& io, glm::vec2 position) {
    io.AddMousePosEvent(position.x, position.y);
}
void set_gui_button(ImGuiIO& io, ImGuiMouseButton button, bool down) {
    io.AddMouseButtonEvent(button, down);
}
void turn_gui_wheel(ImGuiIO& io, float notches) {
    io.AddMouseWheelEvent(0, notches);
}
#else
void set_gui_key(ImGuiIO& io, const GuiKey& key, bool down) {
    io.KeyMap[key.gui] = static_cast<int>(key.key);
    io.KeysDown[static_cast<int>(key.key)] = down;
}
void set_gui_modifiers(ImGuiIO& io, bool control, bool shift) {
    io.KeyCtrl = control;
    io.KeyShift = shift;
}
void set_gui_pointer(ImGuiIO& io, glm::vec2 position) {
    io.MousePos = {position.x, position.y};
}
void set_gui_button(ImGuiIO& io, ImGuiMouseButton button, bool down) {
    io.MouseDown[button] = down;
}
void turn_gui_wheel(ImGuiIO& io, float notches) {
    io.MouseWheel += notches;
}
#endif

bool is_gradual(const InputEvent& event) {
    return std::holds_alternative<MouseMoveEvent>(event) || std::holds_alternative<WheelEvent>(event);
}

} // namespace

bool GuiInput::feed_pass() {
    ImGuiIO& io = ImGui::GetIO();
    const auto feed_next = [&] {
        const InputEvent event = std::move(queue_.front());
        queue_.pop_front();
        if (const auto* move = std::get_if<MouseMoveEvent>(&event)) set_gui_pointer(io, move->position);
        if (const auto* wheel = std::get_if<WheelEvent>(&event)) turn_gui_wheel(io, wheel->notches.y);
        if (const auto* text = std::get_if<TextEvent>(&event)) io.AddInputCharactersUTF8(text->text.c_str());
        if (const auto* key = std::get_if<KeyEvent>(&event)) held_[static_cast<size_t>(key->key)] = key->down;
        if (const auto* button = std::get_if<MouseButtonEvent>(&event)) {
            if (button->button == MouseButton::Left) set_gui_button(io, ImGuiMouseButton_Left, button->down);
            if (button->button == MouseButton::Right) set_gui_button(io, ImGuiMouseButton_Right, button->down);
        }
        if (std::holds_alternative<FocusLostEvent>(event)) {
            held_.reset();
            set_gui_button(io, ImGuiMouseButton_Left, false);
            set_gui_button(io, ImGuiMouseButton_Right, false);
        }
    };

    const bool any = !queue_.empty();
    if (any && !is_gradual(queue_.front())) {
        feed_next();
    } else {
        while (!queue_.empty() && is_gradual(queue_.front())) feed_next();
    }

    const auto held = [&](Key key) -> bool { return held_[static_cast<size_t>(key)]; };
    set_gui_modifiers(io, held(Key::LeftControl) || held(Key::RightControl),
                      held(Key::LeftShift) || held(Key::RightShift));
    for (const GuiKey& key : gui_keys) {
        set_gui_key(io, key, held(key.key) || (key.key == Key::Enter && held(Key::KeypadEnter)));
    }
    return any;
}

} // namespace keel
