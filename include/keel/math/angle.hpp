#pragma once

#include <cmath>
#include <compare>
#include <numbers>

namespace keel {

/// An angle, written `45_deg` or `1.2_rad`, or made with `degrees(x)` or `radians(x)`. It is not wrapped.
class Angle {
public:
    constexpr Angle() = default;

    constexpr float radians() const { return radians_; }
    constexpr float degrees() const { return static_cast<float>(radians_ * (180 / std::numbers::pi)); }

    constexpr Angle operator-() const { return Angle(-radians_); }
    constexpr Angle operator+(Angle other) const { return Angle(radians_ + other.radians_); }
    constexpr Angle operator-(Angle other) const { return Angle(radians_ - other.radians_); }
    constexpr Angle operator*(float factor) const { return Angle(radians_ * factor); }
    constexpr Angle operator/(float divisor) const { return Angle(radians_ / divisor); }
    constexpr float operator/(Angle other) const { return radians_ / other.radians_; }
    constexpr Angle& operator+=(Angle other) { return *this = *this + other; }
    constexpr Angle& operator-=(Angle other) { return *this = *this - other; }
    constexpr Angle& operator*=(float factor) { return *this = *this * factor; }
    constexpr auto operator<=>(const Angle&) const = default;

    friend constexpr Angle operator*(float factor, Angle angle) { return angle * factor; }
    friend constexpr Angle radians(float value);
    friend float sin(Angle angle) { return std::sin(angle.radians_); }
    friend float cos(Angle angle) { return std::cos(angle.radians_); }
    friend float tan(Angle angle) { return std::tan(angle.radians_); }
    friend Angle abs(Angle angle) { return Angle(std::abs(angle.radians_)); }

private:
    constexpr explicit Angle(float value) : radians_(value) {}

    float radians_ = 0;
};

constexpr Angle radians(float value) {
    return Angle(value);
}

constexpr Angle degrees(float value) {
    return radians(static_cast<float>(value * (std::numbers::pi / 180)));
}

/// The same direction, within -180..180 degrees.
inline Angle wrapped(Angle angle) {
    return radians(static_cast<float>(std::remainder(double{angle.radians()}, 2 * std::numbers::pi)));
}

inline namespace literals {

constexpr Angle operator""_deg(long double value) {
    return degrees(static_cast<float>(value));
}
constexpr Angle operator""_deg(unsigned long long value) {
    return degrees(static_cast<float>(value));
}
constexpr Angle operator""_rad(long double value) {
    return radians(static_cast<float>(value));
}
constexpr Angle operator""_rad(unsigned long long value) {
    return radians(static_cast<float>(value));
}

} // namespace literals
} // namespace keel
