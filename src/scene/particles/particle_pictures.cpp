#include "scene/particles/particle_pictures.hpp"

#include <keel/math/random.hpp>

#include <algorithm>
#include <vector>

namespace keel {
namespace {

// Pictures are painted over the square from -1 to 1.

/// 1 at the centre, falling smoothly to 0 at the rim.
float soft_spot(const Circle& spot, vec2 point) {
    const vec2 offset = (point - spot.center) / spot.radius;
    const float inside = std::max(1 - glm::dot(offset, offset), 0.0f);
    return inside * inside;
}

/// All within the unit circle.
std::vector<Circle> scattered_spots(int count, float least_radius, float greatest_radius) {
    Random random(count);
    std::vector<Circle> spots(count);
    for (Circle& spot : spots) {
        spot.radius = random.range(least_radius, greatest_radius);
        spot.center = random.point_in(Circle{vec2(0), 1 - spot.radius});
    }
    return spots;
}

float sum_of_spots(const std::vector<Circle>& spots, vec2 point) {
    float sum = 0;
    for (const Circle& spot : spots) sum += soft_spot(spot, point);
    return sum;
}

template <class Paint>
Texture painted_particle(const Paint& color_at) {
    constexpr int side = 64;
    Image image(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) image.at(x, y) = to_pixel(color_at(vec2(x, y) * (2.0f / (side - 1)) - 1.0f));
    }
    return image;
}

constexpr Circle whole_particle{vec2(0), 1};

Texture glow_picture() {
    return painted_particle([](vec2 point) {
        const float glow = soft_spot(whole_particle, point);
        return Color().with_alpha(glow * glow);
    });
}

/// Large billows give the outline, and small ones mottle it.
Texture puff_picture() {
    const std::vector<Circle> billows = scattered_spots(14, 0.3f, 0.5f);
    const std::vector<Circle> wisps = scattered_spots(70, 0.12f, 0.26f);
    return painted_particle([&](vec2 point) {
        const float mottling = 1 - std::exp(-sum_of_spots(wisps, point));
        const float depth =
            (sum_of_spots(billows, point) + soft_spot(whole_particle, point)) * (0.4f + 0.6f * mottling);
        const float shade = 0.6f + 0.4f * mottling;
        return Color{shade, shade, shade, 1 - std::exp(-depth)};
    });
}

/// Beads of water in a thin mist.
Texture drop_picture() {
    const std::vector<Circle> beads = scattered_spots(22, 0.06f, 0.17f);
    return painted_particle([&](vec2 point) {
        return Color().with_alpha(1.5f * sum_of_spots(beads, point) + 0.3f * soft_spot(whole_particle, point));
    });
}

} // namespace

Texture particle_picture(ParticleShape shape) {
    if (shape == ParticleShape::Puff) return puff_picture();
    return shape == ParticleShape::Drop ? drop_picture() : glow_picture();
}

} // namespace keel
