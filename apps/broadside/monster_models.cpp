#include "monster_models.hpp"

#include "sculpture.hpp"

// Each monster's right side is sculpted and mirrored, and then what lies on its middle is added.
namespace broadside {
namespace {

constexpr uint32_t ivory = 0xfff6dc;
constexpr uint32_t pitch_black = 0x1a1420;

void add_eye(Sculpture& monster, vec3 center, float radius, Color white = rgb(0xffffff)) {
    monster.blob(center, vec3(radius), white);
    monster.blob(center - vec3(0, 0, 0.75f * radius), vec3(0.45f, 0.55f, 0.35f) * radius, rgb(pitch_black), 6);
}

void add_spike(Sculpture& monster, vec3 root, vec3 tip, float radius, Color color = rgb(ivory)) {
    monster.tube({{root, radius}, {tip, 0}}, color, 4);
}

void add_ripple(Sculpture& monster, vec2 place, float radius) {
    monster.tube({{in_world(place, -0.4f), radius * 1.2f}, {in_world(place, 0.4f), radius * 0.7f}}, rgb(0xffffff), 8);
}

} // namespace

Mesh make_cyclops() {
    const Color skin = rgb(0xe0823c);
    const Color hide = rgb(0x5a3a26);
    Sculpture cyclops;
    cyclops.tube({{{1.6f, -1.5f, 0}, 1.1f}, {{1.6f, 2, -0.3f}, 0.95f}, {{1.2f, 4.2f, 0}, 1.3f}}, skin);
    cyclops.blob({1.7f, 0.3f, -0.7f}, {1.1f, 0.7f, 1.6f}, skin, 6);
    cyclops.tube({{{2, 8, 0}, 1.3f}, {{4.2f, 6.9f, -0.3f}, 0.95f}, {{5, 8.6f, -1.6f}, 0.8f}}, skin);
    cyclops.blob({5, 8.9f, -1.7f}, vec3(1.15f), skin, 6);
    cyclops.tube({{{1.3f, 11.4f, -0.6f}, 0.55f}, {{2.6f, 12, -0.6f}, 0.4f}, {{2.7f, 13.6f, -0.8f}, 0}}, rgb(ivory), 5);
    add_spike(cyclops, {0.8f, 9, -2.5f}, {1, 10.1f, -2.8f}, 0.3f);
    cyclops.mirror();

    cyclops.blob({0, 6.3f, 0}, {3, 3.1f, 2.4f}, skin);
    cyclops.blob({0, 5.9f, -1.2f}, {2, 2, 1.5f}, rgb(0xf5c288));
    cyclops.tube({{{0, 2.7f, 0}, 2.9f}, {{0, 4.6f, 0}, 2.5f}}, hide, 8);
    cyclops.blob({0, 10.3f, -0.7f}, {2, 2.1f, 2}, skin);
    cyclops.blob({0, 9.3f, -2}, {1.2f, 0.45f, 0.6f}, rgb(pitch_black), 6);
    add_eye(cyclops, {0, 10.8f, -2.1f}, 1);
    cyclops.tube({{{5, 7.4f, -2}, 0.35f}, {{5.6f, 13.4f, -0.8f}, 1.1f}, {{5.7f, 14.3f, -0.6f}, 0}}, hide);
    return cyclops.mesh();
}

Mesh make_crab() {
    const Color shell = rgb(0xe23b2e);
    const Color claw = rgb(0xff6a45);
    Sculpture crab;
    for (const float z : {-0.8f, 0.6f, 2.0f}) {
        crab.tube({{{3, 2.6f, z}, 0.55f}, {{5.8f, 3.3f, z * 1.6f}, 0.45f}, {{7.2f, -1.2f, z * 2}, 0.1f}}, shell, 4);
    }
    crab.tube({{{2.8f, 3, -1.5f}, 0.65f}, {{5, 3.8f, -3}, 0.55f}, {{4.8f, 5.6f, -3.6f}, 0.7f}}, shell, 5);
    crab.blob({4.8f, 6.4f, -3.7f}, {1.6f, 1.5f, 1.1f}, claw);
    crab.tube({{{5.5f, 6.8f, -3.7f}, 0.9f}, {{5.7f, 8.6f, -3.8f}, 0.7f}, {{4.6f, 10, -3.9f}, 0}}, claw, 5);
    add_spike(crab, {4, 7, -3.7f}, {3.3f, 9.1f, -3.9f}, 0.65f, claw);
    crab.tube({{{1.1f, 4, -1.6f}, 0.3f}, {{1.3f, 5.8f, -1.9f}, 0.25f}}, shell, 4);
    add_eye(crab, {1.3f, 6.2f, -1.9f}, 0.85f);
    crab.mirror();

    crab.blob({0, 3.1f, 0}, {4, 1.8f, 3}, shell, 10);
    crab.blob({0, 2.3f, -0.4f}, {3.4f, 1.3f, 2.7f}, rgb(0xffd9ae));
    return crab.mesh();
}

Mesh make_serpent() {
    const Color scales = rgb(0x35b562);
    const Color frill = rgb(0xff7a2e);
    Sculpture serpent;
    add_eye(serpent, {1.05f, 11.5f, -2.2f}, 0.62f, rgb(0xffe34d));
    add_spike(serpent, {0.7f, 11.6f, -0.8f}, {1.5f, 14, 1}, 0.42f);
    add_spike(serpent, {0.55f, 10.3f, -4.4f}, {0.55f, 9, -4.4f}, 0.24f);
    serpent.fin({1, 11.4f, -0.6f}, {3.6f, 12, 0.8f}, {1, 10, -0.4f}, frill);
    serpent.fin({1, 10.8f, -0.5f}, {3.3f, 9.4f, 0.8f}, {0.8f, 9.3f, 0}, frill);
    serpent.mirror();

    serpent.tube(
        {{{0, -1, 0}, 1.6f}, {{0, 3, 0.2f}, 1.5f}, {{0, 6, 1.4f}, 1.3f}, {{0, 9, 1}, 1.15f}, {{0, 10.7f, -0.8f}, 1.1f}},
        scales, 7);
    serpent.tube({{{0, -1, -0.7f}, 1.1f}, {{0, 3, -0.5f}, 1.05f}, {{0, 6, 0.7f}, 0.9f}, {{0, 9, 0.3f}, 0.7f}},
                 rgb(0xf2e58c));
    serpent.blob({0, 10.8f, -1.5f}, {1.5f, 1.3f, 1.9f}, scales);
    serpent.blob({0, 10.7f, -3.5f}, {1.1f, 0.7f, 1.7f}, scales);
    add_spike(serpent, {0, 9.9f, -1.4f}, {0, 8, -4.6f}, 1, rgb(0xc9304a));
    add_ripple(serpent, {0, 0}, 2.3f);
    for (const float z : {4.5f, 12.0f}) {
        const float rise = 4.4f - z / 7;
        const auto knot = [&](float along, float share) { return Knot{{0, rise * share, z + along}, 1.1f}; };
        serpent.tube({knot(0, -0.3f), knot(0.7f, 0.65f), knot(2.4f, 1), knot(4.1f, 0.65f), knot(4.8f, -0.3f)}, scales);
        serpent.fin({0, rise, z + 0.6f}, {0, rise + 2.8f, z + 3}, {0, rise, z + 4}, frill);
        add_ripple(serpent, {0, z + 0.2f}, 1.6f);
        add_ripple(serpent, {0, z + 4.6f}, 1.6f);
    }
    return serpent.mesh();
}

Mesh make_kraken() {
    const Color skin = rgb(0xd9489a);
    Sculpture kraken;
    for (const Angle bearing : {-35_deg, -85_deg, -140_deg}) {
        const vec2 outward = direction_of(bearing);
        const float height = 4 + bearing / -35_deg;
        const auto knot = [&](float out, float share, float radius) {
            return Knot{in_world(outward * out, height * share), radius};
        };
        kraken.tube({knot(6, -0.2f, 1.1f), knot(7, 0.35f, 0.9f), knot(6.6f, 0.75f, 0.7f), knot(7.6f, 1.05f, 0.5f),
                     knot(9, 1, 0.35f), knot(9.1f, 0.75f, 0)},
                    rgb(0xf06eb0), 5);
        add_ripple(kraken, outward * 6.4f, 1.5f);
    }
    add_eye(kraken, {1.6f, 2.7f, -2.5f}, 1.25f, rgb(0xffe98a));
    kraken.tube({{{0.3f, 3.4f, -3.6f}, 0.35f}, {{2.9f, 4.5f, -2.5f}, 0.4f}}, rgb(0x7d1f62), 4);
    kraken.mirror();

    kraken.blob({0, 1.6f, 0}, {3.4f, 3.2f, 3.2f}, skin, 10);
    kraken.blob({0, 6, 1.2f}, {3.8f, 4.3f, 3.8f}, skin, 10);
    add_ripple(kraken, {0, 0}, 3.8f);
    return kraken.mesh();
}

} // namespace broadside
