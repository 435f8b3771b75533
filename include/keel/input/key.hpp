#pragma once

#include <cstddef>
#include <cstdint>

namespace keel {

// clang-format off
/// A key by its place on the keyboard, named for what a US layout prints there: `W` is the key above `S` in every
/// country. The values are USB HID usage ids, so they never change.
enum class Key : uint8_t {
    A = 4, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Digit1 = 30, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0,
    Enter = 40, Escape, Backspace, Tab, Space, Minus, Equals, LeftBracket, RightBracket, Backslash,
    Semicolon = 51, Apostrophe, Grave, Comma, Period, Slash, CapsLock,
    F1 = 58, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    PrintScreen = 70, ScrollLock, Pause, Insert, Home, PageUp, Delete, End, PageDown,
    Right = 79, Left, Down, Up,
    NumLock = 83, KeypadDivide, KeypadMultiply, KeypadMinus, KeypadPlus, KeypadEnter,
    Keypad1 = 89, Keypad2, Keypad3, Keypad4, Keypad5, Keypad6, Keypad7, Keypad8, Keypad9, Keypad0, KeypadPeriod,
    IsoBackslash = 100, Menu,
    LeftControl = 224, LeftShift, LeftAlt, LeftSuper, RightControl, RightShift, RightAlt, RightSuper,
};
// clang-format on

enum class MouseButton : uint8_t { Left, Middle, Right, Back, Forward };

/// How many values a `Key` or a `MouseButton` can take, named or not.
inline constexpr size_t button_codes = 256;

} // namespace keel
