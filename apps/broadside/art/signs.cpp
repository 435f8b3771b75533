#include "art/art.hpp"

namespace broadside {
namespace {

// The figure spans -1..1.
constexpr float outer_ring = 0.9f;
constexpr float inner_ring = 0.64f;
constexpr float hub_ring = 0.13f;

// A five-pointed star, and round it runes: each a stave with two twigs.
std::vector<Segment> star_and_runes() {
    constexpr int points = 5;
    constexpr int runes = 14;
    std::vector<Segment> strokes;
    strokes.reserve(points + 3 * runes);
    const auto star_point = [](int index) { return direction_of(share_of_turn(index, points)) * inner_ring; };
    for (int point = 0; point < points; ++point) strokes.push_back({star_point(point), star_point(point + 2)});

    Random random(3);
    for (int rune = 0; rune < runes; ++rune) {
        const Angle bearing = share_of_turn(rune, runes);
        const auto on_stave = [&](Angle aside, float share) {
            return direction_of(bearing + aside) * glm::mix(inner_ring + 0.07f, outer_ring - 0.07f, share);
        };
        strokes.push_back({on_stave(0_deg, 0), on_stave(0_deg, 1)});
        for (const Angle aside : {6_deg, random.chance(0.5f) ? 6_deg : -6_deg}) {
            strokes.push_back({on_stave(0_deg, random.range(0, 1)), on_stave(aside, random.range(0, 1))});
        }
    }
    return strokes;
}

Texture paint_sign(int side, FunctionRef<Color(vec2)> color_at) {
    Image image(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            image.at(x, y) = to_pixel(color_at((vec2(x, y) + 0.5f) * 2.0f / static_cast<float>(side) - 1.0f));
        }
    }
    return {std::move(image), {.wrap_u = Wrap::Clamp, .wrap_v = Wrap::Clamp}};
}

} // namespace

// Pale lines in a violet glow, which stands out on sand, grass and water alike.
Texture paint_magic_circle() {
    const std::vector<Segment> strokes = star_and_runes();
    const Color glow = rgb(0xa010ff);
    const Color core = rgb(0xfff0ff);
    return paint_sign(160, [&](vec2 point) {
        const float radius = glm::length(point);
        float to_line = std::min(
            {std::abs(radius - outer_ring) - 0.008f, std::abs(radius - inner_ring), std::abs(radius - hub_ring)});
        for (const Segment& stroke : strokes) to_line = std::min(to_line, distance_between(stroke, point));
        const float halo = 1 - glm::smoothstep(0.015f, 0.085f, to_line);
        const float wash = radius < outer_ring ? 0.78f : 0;
        return mix(core, glow, glm::smoothstep(0.004f, 0.02f, to_line)).with_alpha(std::max(halo, wash));
    });
}

Texture paint_warning() {
    return paint_sign(96, [](vec2 point) {
        const float radius = glm::length(point);
        const float rim = glm::smoothstep(0.8f, 0.86f, radius);
        return Color{1, 1, 1, glm::mix(0.4f, 1.0f, rim) * (1 - glm::smoothstep(0.95f, 0.99f, radius))};
    });
}

} // namespace broadside
