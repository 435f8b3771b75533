// Each picture fits a circle of `icon_radius` about the origin, with +Y down.

#include "editor/view/icons.hpp"
#include "editor/view/view_style.hpp"

namespace keel {
namespace {

constexpr float icon_stroke = 1.5f;

void draw_sun_icon(const ViewHud& hud, Color color) {
    hud->circle({0, 0}, 3.8f, {.color = color});
    for (int ray = 0; ray < 8; ++ray) {
        const vec2 direction = heading_to_direction(45_deg * static_cast<float>(ray));
        hud->line(direction * 5.8f, direction * 8.8f, hud.stroke(color, icon_stroke));
    }
}

void draw_bulb_icon(const ViewHud& hud, Color color) {
    hud->circle({0, -2.8f}, 5.3f, {.color = color});
    hud->polygon({{-4.2f, 0}, {4.2f, 0}, {2.4f, 4}, {-2.4f, 4}}, {.color = color});
    hud->rect({{-2.4f, 5}, {2.4f, 8}}, {.color = rgb(0xC9D1DC), .corner_radius = 1});
}

void draw_spot_icon(const ViewHud& hud, Color color) {
    hud->polygon({{-2, -8}, {2, -8}, {2, -5}, {6, 0.5f}, {-6, 0.5f}, {-2, -5}}, {.color = color});
    for (const float side : {-1.0f, 0.0f, 1.0f}) {
        hud->line({side * 3.5f, 2.5f}, {side * 6, 8 - std::abs(side)}, hud.stroke(color, icon_stroke));
    }
}

void draw_camera_icon(const ViewHud& hud, Color color) {
    hud->rect({{-8, -4.5f}, {3, 4.5f}}, {.color = color, .corner_radius = 1.8f});
    hud->polygon({{4, -1.2f}, {8.5f, -4}, {8.5f, 4}, {4, 1.2f}}, {.color = color});
}

void draw_emitter_icon(const ViewHud& hud, Color color) {
    const auto sparkle = [&](vec2 center, float radius) {
        std::array<vec2, 8> corners{};
        for (size_t i = 0; i < corners.size(); ++i) {
            corners[i] = point_on_circle(center, i % 2 == 0 ? radius : radius / 3, 45_deg * static_cast<float>(i));
        }
        hud->polygon(corners, {.color = color});
    };
    sparkle({-2, 2}, 7);
    sparkle({4.5f, -4.5f}, 4);
    hud->circle({5.5f, 5}, 1.2f, {.color = color});
}

void draw_decal_icon(const ViewHud& hud, Color color) {
    hud->rect({{-6.5f, -6.5f}, {6.5f, 6.5f}}, hud.outline(color, icon_stroke));
    hud->polygon({{-5, 5}, {-1.5f, -1}, {1, 2.5f}, {2.5f, 1}, {5, 5}}, {.color = color});
    hud->circle({2.6f, -2.8f}, 1.5f, {.color = color});
}

void draw_path_icon(const ViewHud& hud, Color color) {
    constexpr std::array<vec2, 4> stops{{{-6.5f, 4}, {-2.5f, -4}, {2.5f, 4}, {6.5f, -4}}};
    hud->polyline(stops, hud.stroke(color, icon_stroke));
    for (const vec2 stop : stops) hud->circle(stop, 2.1f, {.color = color});
}

void draw_empty_icon(const ViewHud& hud, Color color) {
    hud->polygon({{0, -7.5f}, {7.5f, 0}, {0, 7.5f}, {-7.5f, 0}}, hud.outline(color, icon_stroke));
    hud->circle({0, 0}, 2, {.color = color});
}

struct IconArt {
    void (*draw)(const ViewHud&, Color);
    uint32_t color;
};

/// In the order of IconKind.
constexpr std::array<IconArt, 8> icon_arts{{{draw_sun_icon, 0xFFD966},
                                            {draw_bulb_icon, 0xFFD966},
                                            {draw_spot_icon, 0xFFD966},
                                            {draw_camera_icon, 0xC9B3FF},
                                            {draw_emitter_icon, 0xFF9E80},
                                            {draw_decal_icon, 0x8FD0FF},
                                            {draw_path_icon, 0x3FE0D0},
                                            {draw_empty_icon, 0xDDE3EC}}};

} // namespace

void draw_icon(const ToolContext& context, const ViewIcon& icon, bool is_selected) {
    const ViewHud hud(context, glm::round(icon.pixel));
    hud->circle({0, 0}, icon_radius, {.color = backing_color(0.96f)});
    hud->circle({0, 0}, icon_radius, is_selected ? hud.outline(selection_color(), 2) : hud.outline({1, 1, 1, 0.2f}, 1));
    const IconArt& art = icon_arts.at(static_cast<size_t>(icon.kind));
    art.draw(hud, rgb(art.color));
}

} // namespace keel
