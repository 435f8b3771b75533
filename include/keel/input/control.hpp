#pragma once

#include <keel/input/key.hpp>
#include <keel/input/pad.hpp>

#include <variant>

namespace keel {

/// Anything that is either up or down.
using Control = std::variant<Key, MouseButton, PadButton>;

/// Four controls that stand in for a stick.
struct Directions {
    Control left;
    Control right;
    Control down;
    Control up;

    bool operator==(const Directions&) const = default;
};

inline constexpr Directions wasd{Key::A, Key::D, Key::S, Key::W};
inline constexpr Directions arrow_keys{Key::Left, Key::Right, Key::Down, Key::Up};
inline constexpr Directions dpad{PadButton::Left, PadButton::Right, PadButton::Down, PadButton::Up};

} // namespace keel
