#pragma once

#include <keel/assets/image.hpp>
#include <keel/math/view.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <ostream>

namespace keel {

inline std::ostream& operator<<(std::ostream& stream, const Pixel& pixel) {
    return stream << '(' << +pixel.r << ", " << +pixel.g << ", " << +pixel.b << ", " << +pixel.a << ')';
}

} // namespace keel

namespace keel::test {

/// Null removes the variable.
inline void set_environment(const char* name, const char* value) {
#ifdef _WIN32
    _putenv_s(name, value != nullptr ? value : "");
#else
    if (value != nullptr) {
        setenv(name, value, 1);
    } else {
        unsetenv(name);
    }
#endif
}

/// A test program that includes this header runs under the validation layer, however it is started.
inline const bool validation_is_on = (set_environment("KEEL_VALIDATE", "1"), true);

/// Whether every channel is within `tolerance`.
inline ::testing::AssertionResult pixel_near(Pixel actual, Pixel expected, int tolerance = 1) {
    const int error = std::max({std::abs(actual.r - expected.r), std::abs(actual.g - expected.g),
                                std::abs(actual.b - expected.b), std::abs(actual.a - expected.a)});
    if (error <= tolerance) return ::testing::AssertionSuccess();
    return ::testing::AssertionFailure() << actual << " is not within " << tolerance << " of " << expected;
}

/// The pixel that shows this much linear light.
inline Pixel grey_pixel(float light) {
    return to_pixel({light, light, light});
}

inline Pixel center_of(const Image& image) {
    return image.at(image.width() / 2, image.height() / 2);
}

inline size_t count_pixels(const Image& image, Pixel pixel) {
    return static_cast<size_t>(std::ranges::count(image.pixels(), pixel));
}

/// An orthographic view along -Z of the square from (-1, -1) to (1, 1), from z = 10.
inline View front_view(ivec2 size = {32, 32}) {
    return View::looking_at({0, 0, 10}, {0, 0, 0}, size, {.projection = Projection::Orthographic, .height = 2});
}

} // namespace keel::test
