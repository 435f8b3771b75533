#include "art/art.hpp"

#include "art/sculpture.hpp"

#include <array>

namespace broadside {
namespace {

struct ShipColors {
    Color keel = rgb(0x3d2a20);
    Color planks = rgb(0x9a5c30);
    Color stripe = rgb(0x1f3f66);
    Color gold = rgb(0xf2bd45);
    Color deck = rgb(0xdcb47a);
    Color dark_deck = rgb(0xc99d62);
    Color spar = rgb(0x6b4226);
    Color canvas = rgb(0xfff6e0);
    Color red = rgb(0xd63a32);
    Color iron = rgb(0x3a414d);
    Color bronze = rgb(0xc98a3a);
    Color lamp = rgb(0xffe9a0);
};

/// A cross-section of the hull.
struct Rib {
    float z;
    float half_beam;
    float deck;
    float rail;
    float rake; ///< How far aft of the rail the keel is.
};

constexpr std::array<Rib, 9> ribs{{
    {-8.0f, 0.0f, 3.7f, 4.2f, 2.2f},
    {-6.8f, 1.35f, 3.3f, 3.85f, 1.4f},
    {-5.0f, 2.3f, 2.95f, 3.5f, 0.6f},
    {-2.5f, 2.8f, 2.7f, 3.25f, 0},
    {0.5f, 2.9f, 2.7f, 3.25f, 0},
    {2.6f, 2.8f, 2.7f, 3.5f, 0},
    {2.7f, 2.8f, 4.1f, 4.5f, 0},
    {5.6f, 2.55f, 4.1f, 4.6f, -0.3f},
    {8.0f, 2.05f, 4.1f, 4.9f, -1.2f},
}};

// The starboard half of a rib: up the outside from the keel, over the rail, then across the deck.
std::array<vec3, 11> outline(const Rib& rib) {
    const auto point = [&](float width, float y) {
        return vec3(width * rib.half_beam, y, rib.z + rib.rake * (1 - y / rib.rail));
    };
    return {point(0, 0),
            point(0.68f, 0.4f),
            point(0.92f, 1.35f),
            point(1, rib.rail - 1.15f),
            point(0.98f, rib.rail - 0.25f),
            point(0.98f, rib.rail),
            point(0.89f, rib.rail),
            point(0.89f, rib.deck),
            point(0.55f, rib.deck),
            point(0.2f, rib.deck),
            point(0, rib.deck)};
}

void add_half_hull(Sculpture& ship, const ShipColors& colors) {
    const std::array strakes{colors.keel, colors.keel,   colors.planks, colors.stripe,    colors.gold,
                             colors.gold, colors.planks, colors.deck,   colors.dark_deck, colors.deck};
    for (size_t rib = 0; rib + 1 < ribs.size(); ++rib) {
        const auto fore = outline(ribs[rib]);
        const auto aft = outline(ribs[rib + 1]);
        for (size_t i = 0; i < strakes.size(); ++i) ship.quad(fore[i], fore[i + 1], aft[i + 1], aft[i], strakes[i]);
    }

    const auto stern = outline(ribs.back());
    const auto amidships = [](vec3 point) { return point * vec3(0, 1, 1); };
    for (size_t i = 0; i < 5; ++i) {
        ship.quad(stern[i], stern[i + 1], amidships(stern[i + 1]), amidships(stern[i]), strakes[i]);
    }
    ship.block({1, 4.55f, 7.9f}, {2, 0.72f, 0.12f}, colors.gold);
}

void add_half_fittings(Sculpture& ship, const ShipColors& colors) {
    for (const float z : {-2.4f, -0.5f, 1.4f}) {
        ship.block({2.82f, 2.55f, z}, {0.2f, 0.55f, 0.7f}, colors.gold);
        ship.tube({{{2.8f, 2.55f, z}, 0.2f}, {{3.4f, 2.6f, z}, 0.16f}, {{3.41f, 2.6f, z}, 0}}, colors.iron, 5);
    }
    for (const float x : {0.45f, 1.3f}) ship.block({x, 3.05f, 7.55f}, {0.55f, 0.8f, 0.3f}, colors.lamp);
    ship.blob({1.9f, 5.3f, 7.9f}, {0.28f, 0.42f, 0.28f}, colors.lamp, 6);
}

// Hangs from a yard at `top`, full of wind from astern.
void add_square_sail(Sculpture& ship, vec3 top, vec2 size, const ShipColors& colors) {
    constexpr int columns = 7;
    constexpr int rows = 4;
    const auto point = [&](int column, int row) {
        const float across = static_cast<float>(column) / columns * 2 - 1;
        const float down = static_cast<float>(row) / rows;
        const float belly = sin(140_deg * down) * (1 - 0.5f * across * across) * size.y * 0.3f;
        const float drop = down * size.y * (0.88f + 0.12f * across * across);
        return top + vec3(across * size.x * (0.44f + 0.06f * down), -drop, -belly);
    };
    for (int column = 0; column < columns; ++column) {
        const Color cloth = column % 2 == 1 ? colors.red : colors.canvas;
        for (int row = 0; row < rows; ++row) {
            ship.fin(point(column, row), point(column, row + 1), point(column + 1, row + 1), cloth);
            ship.fin(point(column, row), point(column + 1, row + 1), point(column + 1, row), cloth);
        }
    }
    const vec3 arm(size.x * 0.52f, 0, 0);
    ship.tube({{top - arm, 0.07f}, {top, 0.15f}, {top + arm, 0.07f}}, colors.spar, 4);
}

void add_mast(Sculpture& ship, float z, float height, const ShipColors& colors) {
    const auto aloft = [&](float share) { return vec3(0, height * share, z); };
    const vec3 ahead(0, 0, -0.3f);
    ship.tube({{aloft(0.1f), 0.28f}, {aloft(1), 0.1f}}, colors.spar);
    ship.tube({{aloft(0.65f), 0}, {aloft(0.66f), 0.6f}, {aloft(0.69f), 0.7f}, {aloft(0.68f), 0}}, colors.planks);
    add_square_sail(ship, aloft(0.63f) + ahead, vec2(0.5f, 0.29f) * height, colors);
    add_square_sail(ship, aloft(0.9f) + ahead, vec2(0.35f, 0.2f) * height, colors);
    ship.fin(aloft(1), aloft(0.94f), aloft(0.98f) + vec3(-2.2f, 0, -1.6f), colors.gold);
    for (const float x : {-2.55f, 2.55f}) {
        ship.tube({{{x, 3.2f, z + 1.2f}, 0.05f}, {aloft(0.65f), 0.05f}}, colors.keel, 3);
    }
}

} // namespace

Model make_ship_model() {
    const ShipColors colors;
    Sculpture ship;
    add_half_hull(ship, colors);
    add_half_fittings(ship, colors);
    ship.mirror();

    add_mast(ship, -4.4f, 13, colors);
    add_mast(ship, 0, 16, colors);
    const vec3 bowsprit_tip(0, 5.2f, -10.6f);
    ship.tube({{{0, 3.5f, -6.8f}, 0.24f}, {bowsprit_tip, 0.08f}}, colors.spar);
    ship.fin(bowsprit_tip, {0, 11, -5.6f}, {0.7f, 5.2f, -6.6f}, colors.canvas);
    return {.name = "brig", .nodes = {{.mesh = ship.mesh()}}};
}

Mesh make_turret_mesh() {
    const ShipColors colors;
    Sculpture turret;
    turret.tube({{{0, -1.5f, 0}, 0.3f}, {{0, 0, 0}, 0.8f}}, colors.iron);
    turret.tube({{{0, -0.1f, 0}, 1.55f}, {{0, 0.3f, 0}, 1.55f}, {{0, 0.31f, 0}, 0}}, colors.gold, 10);
    turret.tube({{{0, 0.3f, 0}, 1.35f}, {{0, 1.3f, 0}, 1.25f}, {{0, 1.85f, 0}, 0.75f}, {{0, 2, 0}, 0}}, rgb(0x6f8496),
                10);
    turret.blob({0, 2, 0}, vec3(0.3f), colors.gold, 6);
    return turret.mesh();
}

Mesh make_gun_mesh() {
    const ShipColors colors;
    const auto at = [](float share) { return vec3(0, 0, -gun_length * share); };
    Sculpture gun;
    gun.tube({{at(0), 0.52f}, {at(0.9f), 0.32f}}, colors.bronze, 8);
    gun.tube({{at(0.86f), 0}, {at(0.88f), 0.44f}, {at(1), 0.46f}, {at(1.01f), 0.26f}}, colors.gold, 8);
    gun.blob(at(1), {0.3f, 0.3f, 0.05f}, colors.iron);
    return gun.mesh();
}

} // namespace broadside
