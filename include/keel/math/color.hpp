#pragma once

#include <keel/math/types.hpp>

#include <cstdint>

namespace keel {

/// Linear light and straight (not premultiplied) opacity. For a colour from a picker or a web page, use `rgb`.
struct Color {
    float r = 1;
    float g = 1;
    float b = 1;
    float a = 1;

    vec4 to_vec4() const { return {r, g, b, a}; }
    Color with_alpha(float alpha) const { return {r, g, b, alpha}; }
    bool operator==(const Color&) const = default;
};

/// The sRGB transfer function and its inverse, on 0..1.
float srgb_to_linear(float encoded);
float linear_to_srgb(float linear);

/// The colour written 0xRRGGBB in sRGB.
Color rgb(uint32_t hex, float alpha = 1);

/// `from` at 0, `to` at 1.
Color mix(Color from, Color to, float amount);

} // namespace keel
