#pragma once

#include <keel/math/angle.hpp>
#include <keel/math/color.hpp>

#include <array>

// How fields of several numbers, and angles, are spelt in a Value.
namespace keel {

template <glm::length_t Size, class Number>
std::array<Number*, Size> numbers_of(glm::vec<Size, Number>& vector) {
    std::array<Number*, Size> numbers{};
    for (glm::length_t i = 0; i < Size; ++i) numbers[i] = &vector[i];
    return numbers;
}

inline std::array<float*, 4> numbers_of(quat& rotation) {
    return {&rotation.x, &rotation.y, &rotation.z, &rotation.w};
}

inline std::array<float*, 4> numbers_of(Color& color) {
    return {&color.r, &color.g, &color.b, &color.a};
}

inline constexpr double radians_per_degree = std::numbers::pi / 180;

inline Angle angle_of_degrees(double value) {
    return radians(static_cast<float>(value * radians_per_degree));
}

/// With as few decimals as give the very angle back.
inline double exact_degrees(Angle angle) {
    constexpr int most_decimals = 12;
    const double exact = angle.radians() / radians_per_degree;
    double scale = 1;
    for (int decimals = 0; decimals <= most_decimals; ++decimals, scale *= 10) {
        const double rounded = std::round(exact * scale) / scale;
        if (std::abs(rounded - exact) < 1 && angle_of_degrees(rounded) == angle) return rounded;
    }
    return exact;
}

} // namespace keel
