#pragma once

#include <concepts>
#include <string>
#include <string_view>

namespace keel {

/// A number with exactly this many decimals, 0..17: `fixed(0.5, 2)` is "0.50". It is never "-0".
std::string fixed(double number, int decimals);

namespace detail {

inline void append_text(std::string& text, std::string_view part) {
    text += part;
}
template <std::integral Integer>
void append_text(std::string& text, Integer part) {
    if constexpr (std::same_as<Integer, char>) {
        text += part;
    } else {
        text += std::to_string(part);
    }
}
void append_text(std::string& text, double part);

template <class Vector>
    requires requires(Vector vector) { vector[Vector::length()]; }
void append_text(std::string& text, const Vector& part) {
    for (int index = 0; index < Vector::length(); ++index) {
        text += index == 0 ? "(" : ", ";
        append_text(text, part[index]);
    }
    text += ')';
}

template <class Turn>
    requires requires(Turn turn) { turn.degrees(); }
void append_text(std::string& text, const Turn& part) {
    append_text(text, part.degrees());
    text += "\xC2\xB0"; // The degree sign.
}

} // namespace detail

/// Joins text, numbers, vectors and angles: `to_text("Score ", 120)`. A fraction shows up to two decimals.
template <class... Parts>
std::string to_text(const Parts&... parts) {
    std::string text;
    (detail::append_text(text, parts), ...);
    return text;
}

} // namespace keel
