#include "art/art.hpp"
#include "art/puppet.hpp"

// A part's right side is sculpted and mirrored, and then what lies on its middle is added.
// An attack has four poses: winding up, wound up, the blow, and rest.
namespace broadside {
namespace {

constexpr uint32_t ivory = 0xfff6dc;
constexpr uint32_t pitch_black = 0x1a1420;
constexpr float attack_seconds = 1.4f;
constexpr float dying_seconds = 2.4f;

void add_eye(Sculpture& monster, vec3 center, float radius, Color white = rgb(0xffffff)) {
    monster.blob(center, vec3(radius), white);
    monster.blob(center - vec3(0, 0, 0.75f * radius), vec3(0.45f, 0.55f, 0.35f) * radius, rgb(pitch_black), 6);
}

void add_spike(Sculpture& monster, vec3 root, vec3 tip, float radius, Color color = rgb(ivory)) {
    monster.tube({{root, radius}, {tip, 0}}, color, 4);
}

Gesture blow(const std::string& joint, vec3 wound_up, vec3 struck) {
    return {joint, {wound_up * 0.8f, wound_up, struck, vec3(0)}};
}

Gesture keel_over(vec3 turn, float depth) {
    return {"body", {turn * -0.15f, turn, turn}, {vec3(0), vec3(0), vec3(0, -depth, 0)}};
}

// The serpent and the wyvern are cousins.
void add_dragon_head(Puppet& dragon, const std::string& parent, vec3 at, Color scales, Color frill) {
    Sculpture head;
    add_eye(head, at + vec3(1.05f, 0.8f, -1.4f), 0.62f, rgb(0xffe34d));
    add_spike(head, at + vec3(0.7f, 0.9f, 0), at + vec3(1.5f, 3.3f, 1.8f), 0.42f);
    add_spike(head, at + vec3(0.55f, -0.4f, -3.6f), at + vec3(0.55f, -1.7f, -3.6f), 0.24f);
    head.fin(at + vec3(1, 0.7f, 0.2f), at + vec3(3.6f, 1.3f, 1.6f), at + vec3(1, -0.7f, 0.4f), frill);
    head.fin(at + vec3(1, 0.1f, 0.3f), at + vec3(3.3f, -1.3f, 1.6f), at + vec3(0.8f, -1.4f, 0.8f), frill);
    head.mirror();
    head.blob(at + vec3(0, 0.1f, -0.7f), {1.5f, 1.3f, 1.9f}, scales);
    head.blob(at + vec3(0, 0, -2.7f), {1.1f, 0.7f, 1.7f}, scales);
    dragon.joint("head", parent, at, head);

    Sculpture jaw;
    const vec3 hinge = at + vec3(0, -0.8f, -0.6f);
    add_spike(jaw, hinge, hinge + vec3(0, -1, -3.6f), 1, rgb(0xc9304a));
    dragon.joint("jaw", "head", hinge, jaw);
}

} // namespace

Model make_cyclops() {
    const Color skin = rgb(0xe0823c);
    const Color hide = rgb(0x5a3a26);
    Sculpture hips;
    hips.tube({{{0, 2.7f, 0}, 2.9f}, {{0, 4.6f, 0}, 2.5f}}, hide, 8);
    Puppet cyclops(hips);

    Sculpture leg;
    leg.tube({{{1.6f, -0.5f, 0}, 1.1f}, {{1.6f, 2, -0.3f}, 0.95f}, {{1.2f, 4.2f, 0}, 1.3f}}, skin);
    leg.blob({1.7f, 0.3f, -0.7f}, {1.1f, 0.7f, 1.6f}, skin, 6);
    cyclops.pair("leg", "body", {1.2f, 4, 0}, leg);

    Sculpture chest;
    chest.blob({0, 6.3f, 0}, {3, 3.1f, 2.4f}, skin);
    chest.blob({0, 5.9f, -1.2f}, {2, 2, 1.5f}, rgb(0xf5c288));
    cyclops.joint("chest", "body", {0, 4.4f, 0}, chest);

    Sculpture arm;
    arm.tube({{{2, 8, 0}, 1.3f}, {{4.2f, 6.4f, 0.2f}, 0.95f}, {{4.6f, 4.6f, -1.4f}, 0.8f}}, skin);
    arm.blob({4.6f, 4.2f, -1.7f}, vec3(1.25f), skin, 6);
    cyclops.pair("arm", "chest", {2.3f, 7.9f, 0}, arm);

    Sculpture club;
    club.tube({{{4.6f, 3.7f, -0.2f}, 0.35f}, {{5, 6.2f, -6}, 1.1f}, {{5, 6.5f, -6.9f}, 0}}, hide);
    cyclops.joint("club", "right arm", {4.6f, 4.2f, -1.7f}, club);

    Sculpture head;
    head.tube({{{1.3f, 11.4f, -0.6f}, 0.55f}, {{2.6f, 12, -0.6f}, 0.4f}, {{2.7f, 13.6f, -0.8f}, 0}}, rgb(ivory), 5);
    add_spike(head, {0.8f, 9, -2.5f}, {1, 10.1f, -2.8f}, 0.3f);
    head.mirror();
    head.blob({0, 10.3f, -0.7f}, {2, 2.1f, 2}, skin);
    head.blob({0, 9.3f, -2}, {1.2f, 0.45f, 0.6f}, rgb(pitch_black), 6);
    add_eye(head, {0, 10.8f, -2.1f}, 1);
    cyclops.joint("head", "chest", {0, 9, -0.5f}, head);

    cyclops.loop("idle", 2.4f, {{"chest", {4, 0, 0}}, {"head", {0, 14, 0}}, {"arm", {0, 0, 8}}});
    cyclops.loop("walk", 1.3f, {{"leg", {32, 0, 0}, 0, 0.5f}, {"arm", {28, 0, 0}, 0.5f, 0.5f}, {"chest", {0, -9, 4}}});
    cyclops.once("attack", attack_seconds,
                 {blow("arm", {170, 0, 0}, {45, 0, 0}), blow("chest", {22, 0, 0}, {-28, 0, 0})});
    cyclops.once("die", dying_seconds, {keel_over({88, 0, 0}, 6), {"arm", {{40, 0, 80}, {0, 0, 60}}}});
    return cyclops.model();
}

Model make_crab() {
    const Color shell = rgb(0xe23b2e);
    const Color pincer = rgb(0xff6a45);
    Sculpture body;
    body.tube({{{1.1f, 3, -1.6f}, 0.3f}, {{1.3f, 4.8f, -1.9f}, 0.25f}}, shell, 4);
    add_eye(body, {1.3f, 5.2f, -1.9f}, 0.85f);
    body.mirror();
    body.blob({0, 2.1f, 0}, {4, 1.8f, 3}, shell, 10);
    body.blob({0, 1.3f, -0.4f}, {3.4f, 1.3f, 2.7f}, rgb(0xffd9ae));
    Puppet crab(body);

    Sculpture legs;
    for (const float z : {-0.8f, 0.6f, 2.0f}) {
        legs.tube({{{3, 1.6f, z}, 0.55f}, {{5.8f, 2.6f, z * 1.6f}, 0.45f}, {{7.2f, -2.2f, z * 2}, 0.1f}}, shell, 4);
    }
    crab.pair("legs", "body", {3, 1.6f, 0.6f}, legs);

    Sculpture claw;
    claw.tube({{{2.8f, 2, -1.5f}, 0.65f}, {{5, 2.8f, -3}, 0.55f}, {{4.8f, 4.6f, -3.6f}, 0.7f}}, shell, 5);
    claw.blob({4.8f, 5.4f, -3.7f}, {1.6f, 1.5f, 1.1f}, pincer);
    claw.tube({{{5.5f, 5.8f, -3.7f}, 0.9f}, {{5.7f, 7.6f, -3.8f}, 0.7f}, {{4.6f, 9, -3.9f}, 0}}, pincer, 5);
    add_spike(claw, {4, 6, -3.7f}, {3.3f, 8.1f, -3.9f}, 0.65f, pincer);
    crab.pair("claw", "body", {2.8f, 2, -1.5f}, claw);

    crab.loop("idle", 1.6f, {{.joint = "body", .shift = {0, 0.3f, 0}}, {"claw", {0, 0, 12}}});
    crab.loop("walk", 0.6f, {{"legs", {0, 22, 12}, 0, 0.5f}, {"claw", {14, 0, 0}, 0, 0.5f}, {"body", {0, 0, 5}}});
    crab.once("attack", attack_seconds,
              {blow("claw", {40, 0, -20}, {-75, 20, 0}), blow("body", {22, 0, 0}, {-14, 0, 0})});
    crab.once("die", dying_seconds, {keel_over({0, 0, 170}, 6), {"legs", {{0, 0, -50}}}});
    return crab.model();
}

Model make_serpent() {
    const Color scales = rgb(0x35b562);
    const Color belly = rgb(0xf2e58c);
    const Color frill = rgb(0xff7a2e);
    Sculpture body;
    body.tube({{{0, -7, 4}, 0}, {{0, -3, 0.4f}, 1.6f}, {{0, 3, 0.2f}, 1.5f}, {{0, 5, 1}, 1.35f}}, scales, 7);
    body.tube({{{0, -3, 0}, 0.5f}, {{0, 3, -0.5f}, 1.05f}, {{0, 5, 0.3f}, 0.9f}}, belly);
    Puppet serpent(body);

    Sculpture neck;
    neck.blob({0, 5, 1}, vec3(1.4f), scales, 7);
    neck.tube({{{0, 5, 1}, 1.35f}, {{0, 7, 1.4f}, 1.25f}, {{0, 9, 1}, 1.15f}, {{0, 10.7f, -0.8f}, 1.1f}}, scales, 7);
    neck.tube({{{0, 5, 0.3f}, 0.9f}, {{0, 7, 0.7f}, 0.85f}, {{0, 9, 0.3f}, 0.7f}}, belly);
    serpent.joint("neck", "body", {0, 5, 1}, neck);
    add_dragon_head(serpent, "neck", {0, 10.7f, -0.8f}, scales, frill);

    for (const auto& [name, z] : {std::pair{"coil", 4.5f}, {"tail", 12.0f}}) {
        const float rise = 4.4f - z / 7;
        const float start = z;
        const auto knot = [&](float along, float share) { return Knot{{0, rise * share, start + along}, 1.1f}; };
        Sculpture coil;
        coil.tube({{{0, -7, z - 2}, 0},
                   knot(-0.3f, -0.5f),
                   knot(0.7f, 0.65f),
                   knot(2.4f, 1),
                   knot(4.1f, 0.65f),
                   knot(5.1f, -0.5f),
                   {{0, -7, z + 7}, 0}},
                  scales);
        coil.fin({0, rise, z + 0.6f}, {0, rise + 2.8f, z + 3}, {0, rise, z + 4}, frill);
        serpent.joint(name, "body", {0, 0, z + 2.4f}, coil);
    }

    const vec3 heave(0.8f, 1, 0);
    serpent.loop("idle", 2.2f, {{"neck", {5, 0, 9}}, {"head", {0, 12, -9}}, {"jaw", {8, 0, 0}}});
    serpent.loop("walk", 1.1f,
                 {{"neck", {11, 0, 5}},
                  {"head", {-11, 0, 0}},
                  {"coil", {8, 0, 0}, 0.3f, 0, heave},
                  {"tail", {8, 0, 0}, 0.65f, 0, heave}});
    serpent.once("attack", attack_seconds,
                 {blow("neck", {38, 0, 0}, {-48, 0, 0}), blow("head", {-15, 0, 0}, {45, 0, 0}),
                  blow("jaw", {-20, 0, 0}, {-50, 0, 0})});
    serpent.once("die", dying_seconds, {keel_over({0, 0, 75}, 9), {"neck", {{50, 0, 0}}}, {"jaw", {{-45, 0, 0}}}});
    return serpent.model();
}

Model make_wyvern() {
    const Color scales = rgb(0x8a4be0);
    const Color membrane = rgb(0xffb03a);
    Sculpture body;
    body.tube({{{0.9f, -1, 1}, 0.7f}, {{1.3f, -2.6f, 0.8f}, 0.4f}, {{1.3f, -3, 2.8f}, 0}}, scales, 4);
    body.mirror();
    body.blob({0, 0, 0}, {1.9f, 1.8f, 3.6f}, scales);
    body.blob({0, -0.7f, -0.5f}, {1.4f, 1.4f, 2.6f}, rgb(0xf6dfae), 6);
    body.tube({{{0, 0.3f, -2.4f}, 1.2f}, {{0, 1.2f, -4.2f}, 0.9f}, {{0, 2.4f, -5}, 0.85f}}, scales);
    Puppet wyvern(body);
    add_dragon_head(wyvern, "body", {0, 2.4f, -5}, scales, membrane);

    Sculpture tail;
    tail.tube({{{0, 0, 2.6f}, 1.2f}, {{0, -0.8f, 6.5f}, 0.6f}, {{0, 0, 10.5f}, 0.1f}}, scales, 5);
    tail.fin({0, 0, 12.5f}, {-1.5f, -0.2f, 9.4f}, {1.5f, -0.2f, 9.4f}, membrane);
    wyvern.joint("tail", "body", {0, 0, 2.6f}, tail);

    const vec3 shoulder(1.2f, 1, -1.6f);
    const vec3 wrist(6, 2, -2.6f);
    const vec3 trailing_edge(6, 0.4f, 3.2f);
    Sculpture wing;
    wing.tube({{shoulder, 0.6f}, {wrist, 0.4f}}, scales, 4);
    wing.fin(shoulder, wrist, trailing_edge, membrane);
    wing.fin(shoulder, trailing_edge, {1.2f, 0.2f, 2}, rgb(0xf5862c));
    wyvern.pair("wing", "body", shoulder, wing);

    Sculpture tip;
    add_spike(tip, wrist, {13, 1.4f, -0.4f}, 0.4f, scales);
    tip.fin(wrist, {13, 1.4f, -0.4f}, {9.6f, 0.4f, 2.4f}, membrane);
    tip.fin(wrist, {8.6f, 0.8f, 1.1f}, trailing_edge, rgb(0xf5862c));
    wyvern.pair("wingtip", "wing", wrist, tip);

    const std::vector<Sway> flight{{"wing", {0, 0, 34}},
                                   {"wingtip", {0, 0, 26}, 0.15f},
                                   {"tail", {12, 0, 0}, 0.3f},
                                   {.joint = "body", .lag = 0.5f, .shift = {0, 0.7f, 0}}};
    wyvern.loop("idle", 0.7f, flight);
    wyvern.loop("walk", 0.95f, flight);
    wyvern.once("attack", attack_seconds,
                {blow("body", {38, 0, 0}, {-30, 0, 0}),
                 blow("jaw", {-20, 0, 0}, {-50, 0, 0}),
                 {"wing", {{0, 0, -30}, {0, 0, 55}, {0, 0, -35}, {0, 0, 10}}}});
    wyvern.once("die", dying_seconds, {keel_over({-70, 0, 160}, 14), {"wing", {{0, 0, 70}}}});
    return wyvern.model();
}

Model make_kraken() {
    const Color skin = rgb(0xc93c8e);
    const Color limb = rgb(0xf06eb0);
    Sculpture body;
    add_eye(body, {1.6f, 2.7f, -2.5f}, 1.25f, rgb(0xffe24a));
    body.tube({{{0.3f, 3.4f, -3.6f}, 0.35f}, {{2.9f, 4.5f, -2.5f}, 0.4f}}, rgb(0x5d1450), 4);
    add_spike(body, {0.7f, 1.2f, -3}, {0.8f, -0.2f, -3.7f}, 0.35f);
    body.mirror();
    body.blob({0, 1.6f, 0}, {3.4f, 3.2f, 3.2f}, skin, 12);
    Puppet kraken(body);

    Sculpture mantle;
    add_spike(mantle, {2.2f, 8.2f, 0.2f}, {3.8f, 11, -0.4f}, 0.7f);
    add_spike(mantle, {3.3f, 6.2f, 0.6f}, {5.4f, 7.6f, 0.2f}, 0.55f);
    mantle.mirror();
    add_spike(mantle, {0, 9.2f, -0.4f}, {0, 12.4f, -1.2f}, 0.8f);
    mantle.blob({0, 6, 1.2f}, {3.8f, 4.3f, 3.8f}, skin, 12);
    kraken.joint("mantle", "body", {0, 3, 0.6f}, mantle);

    std::vector<Sway> writhing{{"mantle", {6, 0, 3}}, {.joint = "body", .shift = {0, 0.3f, 0}}};
    std::vector<Gesture> lashing{blow("mantle", {18, 0, 0}, {-16, 0, 0})};
    for (const int index : {0, 1, 2}) {
        const auto order = static_cast<float>(index);
        const vec2 outward = direction_of(-42_deg - 48_deg * order);
        const auto knot = [&](float out, float height, float radius) {
            return Knot{in_world(outward * out, height * (1 + 0.2f * order)), radius};
        };
        const std::string arm = to_text("arm ", index + 1);
        const std::string tip = to_text("tip ", index + 1);
        const Knot elbow = knot(6.8f, 3.6f, 0.75f);
        Sculpture lower;
        lower.tube({knot(2, -3, 0), knot(5.4f, -1.5f, 1.2f), knot(7, 1.5f, 0.95f), elbow}, limb);
        kraken.pair(arm, "body", in_world(outward * 6.0f), lower);
        Sculpture upper;
        upper.blob(elbow.center, vec3(elbow.radius), limb, 6);
        upper.tube({elbow, knot(7, 5.2f, 0.6f), knot(8.2f, 6.1f, 0.45f), knot(9.4f, 5.6f, 0.3f), knot(9.3f, 4.6f, 0)},
                   limb);
        kraken.pair(tip, arm, elbow.center, upper);

        writhing.push_back({arm, {9, 0, 12}, order / 3, 0.4f});
        writhing.push_back({tip, {14, 0, 26}, order / 3 + 0.2f, 0.4f});
        lashing.push_back(blow(arm, {28, 0, 14}, {-62, 0, -20}));
        lashing.push_back(blow(tip, {24, 0, 30}, {-30, 0, -10}));
    }
    kraken.loop("idle", 2.8f, writhing);
    kraken.loop("walk", 1.9f, writhing);
    kraken.once("attack", attack_seconds, lashing);
    kraken.once("die", 2 * dying_seconds, {keel_over({38, 0, 22}, 13)});
    return kraken.model();
}

} // namespace broadside
