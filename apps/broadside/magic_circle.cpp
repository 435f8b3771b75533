#include "magic_circle.hpp"

#include "sea.hpp"

#include <keel/math/raycast.hpp>
#include <keel/scene/decal.hpp>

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

// Pale lines in a violet glow, which stands out on sand, grass and water alike.
Texture paint_circle() {
    constexpr int side = 256;
    const std::vector<Segment> strokes = star_and_runes();
    const Color glow = rgb(0x9418ff);
    const Color core = rgb(0xfff0ff);
    Image image(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const vec2 point = (vec2(x, y) + 0.5f) * (2.0f / side) - 1.0f;
            const float radius = glm::length(point);
            float to_line = std::min(
                {std::abs(radius - outer_ring) - 0.008f, std::abs(radius - inner_ring), std::abs(radius - hub_ring)});
            for (const Segment& stroke : strokes) to_line = std::min(to_line, distance_between(stroke, point));

            const float halo = 1 - glm::smoothstep(0.015f, 0.085f, to_line);
            const float wash = radius < outer_ring ? 0.42f : 0;
            const Color color = mix(core, glow, glm::smoothstep(0.008f, 0.024f, to_line));
            image.at(x, y) = to_pixel(color.with_alpha(std::max(halo, wash)));
        }
    }
    return {std::move(image), {.wrap_u = Wrap::Clamp, .wrap_v = Wrap::Clamp}};
}

vec3 surface_under(const Scene& scene, const Ray& ray) {
    constexpr float farthest = 2000;
    const auto sea = raycast(ray, Plane{});
    const float to_sea = sea ? std::min(sea->distance, farthest) : farthest;
    if (const auto hit = scene.raycast_ground(ray, to_sea)) return hit->point;
    return in_world(on_map(ray.at(to_sea)));
}

} // namespace

MagicCircle::MagicCircle(Scene& scene)
    : node_(scene.add(Decal{.texture = paint_circle(), .layers = layer_mask(sea_layer)}).set_name("magic circle")) {}

void MagicCircle::update(const Ray& ray, float dt) {
    const vec3 target = surface_under(node_.scene(), ray);
    // It grows with distance, to stay readable.
    const float radius = 5 + 0.075f * glm::distance(ray.origin, target);
    node_.set_local_position(target).turn(20_deg * dt);
    node_.get<Decal>().half_size = radius;
}

} // namespace broadside
