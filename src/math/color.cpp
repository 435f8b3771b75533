#include <keel/math/color.hpp>

#include <glm/gtc/color_space.hpp>

namespace keel {

float srgb_to_linear(float encoded) {
    return glm::convertSRGBToLinear(vec3(encoded)).x;
}

float linear_to_srgb(float linear) {
    return glm::convertLinearToSRGB(vec3(linear), 2.4f).x;
}

Color rgb(uint32_t hex, float alpha) {
    const auto channel = [hex](int shift) { return srgb_to_linear(static_cast<float>(hex >> shift & 0xFF) / 255); };
    return {channel(16), channel(8), channel(0), alpha};
}

Color mix(Color from, Color to, float amount) {
    const vec4 mixed = glm::mix(from.to_vec4(), to.to_vec4(), amount);
    return {mixed.r, mixed.g, mixed.b, mixed.a};
}

} // namespace keel
