#include "hud.hpp"

#include "layout.hpp"
#include "minimap.hpp"
#include "monster.hpp"
#include "shell.hpp"

namespace broadside {
namespace {

constexpr Rect objective_area{{20, 20}, {280, 98}};
constexpr float gauges_width = 372;
constexpr float low_hull = 0.35f;

/// One frame of the HUD, in the units of the page.
struct Overlay {
    App& app;
    Language language;
    float blend;
    Painter& hud = app.hud();
    const World& world = app.scene().shared<World>();
    const Ship& ship = world.ship.get<Ship>();
    View view = app.view();
    float scale = page_scale(app.size());
    vec2 page = page_size(app.size());

    void write(const Phrase& phrase, vec2 place, const TextStyle& style) const {
        hud.text(phrase.in(language), place, style);
    }

    Rect minimap_area() const { return Rect::at({page.x - 216, 24}, {192, 192}); }

    /// A level's own words may be of any length.
    TextStyle shrunk_to_fit(const Phrase& phrase, float width, TextStyle style) const {
        style.size = style.size.value_or(0) * width / std::max(hud.measure(phrase.in(language), style).x, width);
        return style;
    }

    void bar(const Rect& area, float share, Color color) const {
        hud.rect({area.min - 2.0f, area.max + 2.0f}, {.color = ink::navy, .corner_radius = 5});
        if (share <= 0) return;
        hud.rect(Rect::at(area.min, area.size() * vec2(std::min(share, 1.0f), 1)),
                 {.color = color, .corner_radius = 3});
    }

    /// Nothing for a point that is out of the picture.
    std::optional<vec2> on_page(vec3 point) const {
        const std::optional<vec2> pixel = view.to_pixel(point);
        if (!pixel || !contains(Rect{vec2(0), page}, *pixel / scale)) return std::nullopt;
        return *pixel / scale;
    }

    void gauges() const {
        const auto scope = hud.push();
        hud.translate({20, page.y - 112});
        hud.rect({{0, 0}, {gauges_width, 92}}, {.color = ink::panel, .corner_radius = 12});
        write({"Hull", "선체"}, {16, 28}, lettering(22, Anchor::Left));
        bar({{136, 17}, {354, 39}}, ship.health(), ship.health() > low_hull ? ink::green : ink::red);
        const bool is_ready = ship.salvo_reloading == 0;
        write({"Broadside", "일제 사격"}, {16, 65}, lettering(22, Anchor::Left, is_ready ? ink::gold : ink::paper));
        bar({{136, 58}, {354, 72}}, 1 - ship.salvo_reloading / ship.salvo_seconds, is_ready ? ink::gold : ink::violet);
    }

    void objective(size_t monsters) const {
        hud.rect(objective_area, {.color = ink::panel, .corner_radius = 12});
        write(world.stage.title, {36, 42},
              shrunk_to_fit(world.stage.title, objective_area.size().x - 32, lettering(22, Anchor::Left, ink::gold)));
        write({to_text("Monsters left: ", monsters), to_text("남은 괴물 ", monsters, "마리")}, {36, 74},
              lettering(26, Anchor::Left));
    }

    // Between the objective and the minimap, and as near the middle as that allows.
    void briefing() const {
        constexpr float shown_seconds = 5;
        const float alpha = std::clamp(shown_seconds - world.seconds, 0.0f, 1.0f);
        if (alpha == 0 || world.stage.title.in(language).empty()) return;
        constexpr float gap = 12;
        constexpr float padding = 16;
        const float left = objective_area.max.x + gap;
        const float room = minimap_area().min.x - gap - left - 2 * padding;
        const TextStyle heading =
            shrunk_to_fit(world.stage.title, room, lettering(48, Anchor::Center, ink::gold.with_alpha(alpha)));
        TextStyle body = lettering(24, Anchor::Top, ink::paper.with_alpha(alpha));
        body.wrap_width = room;

        const vec2 body_size = hud.measure(world.stage.briefing.in(language), body);
        const float half_width =
            std::max(body_size.x, hud.measure(world.stage.title.in(language), heading).x) / 2 + padding;
        const float middle = std::max(page.x / 2, left + half_width);
        hud.rect({{middle - half_width, 20}, {middle + half_width, 110 + body_size.y}},
                 {.color = ink::panel.with_alpha(ink::panel.a * alpha), .corner_radius = 12});
        write(world.stage.title, {middle, 60}, heading);
        write(world.stage.briefing, {middle, 96}, body);
    }

    void advice() const {
        const Phrase phrase = advice_for(app.scene());
        if (phrase.in(language).empty()) return;
        const TextStyle style = lettering(24, Anchor::Center);
        const vec2 size(hud.measure(phrase.in(language), style).x + 32, 44);
        const vec2 middle(std::max(page.x / 2, gauges_width + 32 + size.x / 2), page.y - 42);
        hud.rect(Rect::around(middle, size), {.color = ink::panel, .corner_radius = 12});
        write(phrase, middle, style);
    }

    void edge_warning() const {
        if (world.chart->heights().distance_to_edge(ship.course.place) > 30) return;
        write({"The chart ends here. Turn back!", "해도는 여기까지다. 뱃머리를 돌려라!"}, {page.x / 2, 190},
              lettering(28, Anchor::Center));
    }

    void boss_bar(Node boss) const {
        const Rect area = Rect::around({page.x / 2, 64}, {460, 18});
        const Phrase& title = boss.get<Boss>().title;
        write(title, {page.x / 2, 50}, shrunk_to_fit(title, area.size().x, lettering(28, Anchor::Bottom)));
        bar(area, boss.get<Monster>().health(), ink::red);
        for (const Boss::Phase& phase : boss.get<Boss>().phases) {
            const float x = glm::mix(area.min.x, area.max.x, phase.below_health);
            hud.line({x, area.min.y}, {x, area.max.y}, {.color = ink::navy});
        }
    }

    // On an oval round the picture, where up is ahead.
    void pointer_to(vec3 point, Color color) const {
        const vec3 seen = transform_point(view.view_matrix(), in_world(on_map(point), view.eye().y));
        const vec2 way = normalized(on_map(seen));
        const auto scope = hud.push();
        hud.translate(page / 2.0f + way * (page / 2.0f - vec2(36, 130))).rotate(direction_to_heading(way));
        hud.triangle({0, 19}, {-15, -10}, {15, -10}, {.color = ink::navy});
        hud.triangle({0, 13}, {-10, -7}, {10, -7}, {.color = color});
    }

    void marker(const Target& target, bool is_nearest, bool is_quarry) const {
        const auto& monster = target.node.get<Monster>();
        const bool is_hunting = monster.mood != Monster::Mood::Patrolling;
        const vec3 heart = vec3(target.node.drawn_matrix(blend)[3]) + vec3(0, monster.height, 0);
        const std::optional<vec2> center = on_page(heart);
        if (!center) {
            if (is_hunting || is_nearest) pointer_to(heart, is_hunting ? ink::red : ink::gold);
            return;
        }
        const float size = monster.radius * page.y / glm::distance(heart, view.eye()) + 8;
        for (int corner = 0; is_quarry && corner < 4; ++corner) {
            hud.arc(*center, size * 1.15f, share_of_turn(corner, 4) + 20_deg, 50_deg,
                    {.color = ink::gold, .width = 4, .scaled = true});
        }
        if (is_hunting && target.node.try_get<Boss>()) return;
        const vec2 overhead = *center - vec2(0, 1.5f * size + 6);
        if (is_hunting || monster.damage > 0) {
            bar(Rect::around(overhead, {52, 6}), monster.health(), ink::red);
        } else if (is_nearest) {
            hud.triangle(overhead + vec2(0, 8), overhead - vec2(10, 8), overhead + vec2(10, -8), {.color = ink::gold});
            const long metres = std::lround(glm::distance(on_map(heart), ship.course.place));
            hud.text(to_text(metres, " m"), overhead - vec2(0, 10), lettering(20, Anchor::Bottom));
        }
        if (monster.mood == Monster::Mood::Attacking) {
            hud.text("!", overhead - vec2(0, 4), lettering(36, Anchor::Bottom, ink::gold));
        }
    }

    void crosshair(vec2 place) const {
        for (size_t index = 3; index < ship.gunline.size(); index += 2) {
            const std::optional<vec2> dot = on_page(ship.gunline[index]);
            if (dot) hud.circle(*dot, 2.5f, {.color = ink::paper.with_alpha(0.55f)});
        }
        const Angle loaded = 360_deg * (1 - ship.reloading / ship.reload_seconds);
        hud.circle(place, 13, {.color = ink::navy.with_alpha(0.5f), .outline = 6, .scaled = true});
        hud.arc(place, 13, -90_deg, loaded, {.color = ink::paper, .width = 3, .scaled = true});
    }
};

} // namespace

Phrase advice_for(Scene& scene) {
    const World& world = scene.shared<World>();
    bool has_barrel = false;
    scene.each<Salvage>([&](Node, const Salvage&) { has_barrel = true; });
    if (has_barrel && world.ship.get<Ship>().health() <= low_hull) {
        return {"Barrels mend the hull. Sail to a green cross.", "초록 십자의 나무통을 건져 배를 수리하세요."};
    }
    bool is_hunted = false;
    scene.each<Monster>([&](Node, const Monster& monster) { is_hunted |= monster.mood != Monster::Mood::Patrolling; });
    if (is_hunted && world.is_first_level && world.monsters_slain == 0) {
        return {"Attacks land in the red rings. Steer clear!", "붉은 원에 공격이 떨어집니다. 피하세요!"};
    }
    return {};
}

void draw_hud(App& app, Language language, const Gunsight& sight, const Texture& map, float blend) {
    const Overlay overlay{app, language, blend};
    const vec2 page = overlay.page;
    const auto scope = app.hud().push();
    app.hud().scale(overlay.scale);
    if (const float flinch = overlay.ship.flinch; flinch > 0) {
        app.hud().rect({vec2(0), page}, {.color = ink::red.with_alpha(0.5f * flinch), .outline = 18, .scaled = true});
    }

    const std::vector<Target> targets = targets_in(app.scene());
    const std::optional<Target> nearest = nearest_target(targets, overlay.ship.course.place);
    for (const Target& target : targets) {
        overlay.marker(target, target.node == nearest->node, target.node == sight.quarry());
    }
    overlay.gauges();
    overlay.advice();
    overlay.edge_warning();
    overlay.objective(targets.size());
    draw_minimap(app.scene(), map, overlay.minimap_area());
    if (const Node boss = roused_boss(app.scene())) {
        overlay.boss_bar(boss);
    } else {
        overlay.briefing();
    }
    overlay.crosshair(sight.pixel(app.size()) / overlay.scale);
}

} // namespace broadside
