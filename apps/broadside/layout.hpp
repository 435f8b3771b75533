#pragma once

#include "compass.hpp"

// The HUD and menus are laid out on a page of at least 1100 x 720, which is scaled to the picture.
namespace broadside {

inline float page_scale(ivec2 picture) {
    return std::min(static_cast<float>(picture.x) / 1100, static_cast<float>(picture.y) / 720);
}

inline vec2 page_size(ivec2 picture) {
    return vec2(picture) / page_scale(picture);
}

namespace ink {
inline constexpr Color paper{1, 0.94f, 0.8f};
inline constexpr Color gold{1, 0.58f, 0.08f};
inline constexpr Color navy{0.004f, 0.012f, 0.035f};
inline constexpr Color panel{0.004f, 0.012f, 0.035f, 0.8f};
inline constexpr Color red{1, 0.07f, 0.05f};
inline constexpr Color green{0.15f, 0.85f, 0.2f};
inline constexpr Color violet{0.6f, 0.25f, 1};
} // namespace ink

/// Text that can be read over anything.
inline TextStyle lettering(float size, Anchor anchor, Color color = ink::paper) {
    return {.color = color, .size = size, .anchor = anchor, .outline = ink::navy};
}

} // namespace broadside
