#include "minimap.hpp"

#include "layout.hpp"
#include "monster.hpp"
#include "ship.hpp"

namespace broadside {
namespace {

float map_reach(const Chart& chart) {
    return std::max(chart.heights().reach().x, chart.heights().reach().y);
}

Color map_color(float height) {
    if (height <= 0) return mix(rgb(0x3fa8b8), rgb(0x123a62), glm::smoothstep(0.0f, 8.0f, -height));
    if (height < 3) return rgb(0xe8d6a0);
    return mix(rgb(0x6aa64c), rgb(0x2f5a34), glm::smoothstep(3.0f, 45.0f, height));
}

void draw_cross(Painter& hud, vec2 place, float length, float width, Color color) {
    hud.rect(Rect::around(place, {length, width}), {.color = color});
    hud.rect(Rect::around(place, {width, length}), {.color = color});
}

} // namespace

Texture paint_map(const Chart& chart) {
    constexpr int side = 192;
    Image image(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const vec2 place = ((vec2(x, y) + 0.5f) * (2.0f / side) - 1.0f) * map_reach(chart);
            image.at(x, y) = to_pixel(map_color(chart.heights().at(place)));
        }
    }
    return {std::move(image), {.wrap_u = Wrap::Clamp, .wrap_v = Wrap::Clamp}};
}

void draw_minimap(Scene& scene, const Texture& map, const Rect& area) {
    const World& world = scene.shared<World>();
    const float scale = area.size().x / (2 * map_reach(*world.chart));
    const auto spot = [&](Node node) { return area.center() + place_of(node) * scale; };
    Painter& hud = scene.hud();
    hud.rect({area.min - 4.0f, area.max + 4.0f}, {.color = ink::gold, .corner_radius = 6});
    hud.image(map, area);
    const auto scope = hud.push();
    hud.clip(area);

    for (const Target& target : targets_in(scene)) {
        const auto& monster = target.node.get<Monster>();
        const Color color = monster.mood == Monster::Mood::Patrolling ? ink::gold : ink::red;
        const Sector cone = Sector::facing(spot(target.node), on_map(target.node.forward()), monster.sight_width);
        hud.sector(cone.center, monster.sight_range * scale, cone.start, cone.sweep, {.color = color.with_alpha(0.1f)});
        const float size = target.node.try_get<Boss>() ? 8 : 4;
        hud.circle(cone.center, size + 1.5f, {.color = ink::navy});
        hud.circle(cone.center, size, {.color = ink::red});
    }
    // Barrels lie in the lairs, where the monsters' dots would hide them.
    scene.each<Salvage>([&](Node node, const Salvage&) {
        draw_cross(hud, spot(node), 13, 7, ink::navy);
        draw_cross(hud, spot(node), 10, 4, ink::green);
    });
    hud.translate(spot(world.ship)).rotate(-heading_of(on_map(world.ship.forward())));
    hud.polygon({{0, -10}, {6, 7}, {0, 3}, {-6, 7}});
}

} // namespace broadside
