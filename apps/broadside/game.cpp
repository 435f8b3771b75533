#include "game.hpp"

#include "clouds.hpp"
#include "hud.hpp"
#include "maker/maker.hpp"
#include "minimap.hpp"
#include "monster.hpp"
#include "shell.hpp"
#include "shipyard.hpp"
#include "strike.hpp"

namespace broadside {
namespace {

// A level that has no ship, or has it aground, can be sailed too.
Node find_or_launch_ship(Scene& scene, const Chart& chart) {
    if (!scene.prototypes().find("ship")) add_prototypes(scene);
    Node ship;
    scene.each<Ship>([&](Node node, const Ship&) { ship = node; });
    if (ship && chart.sea_room(place_of(ship)) > ship_length / 2) return ship;
    if (!ship) ship = scene.spawn("ship");
    const Berth berth = chart.find_berth();
    return ship.set_world_position(in_world(berth.place)).set_local_rotation({.yaw = berth.heading}).teleport();
}

bool has_lost_focus(const Input& input) {
    return std::ranges::any_of(input.events(),
                               [](const InputEvent& event) { return std::holds_alternative<FocusLostEvent>(event); });
}

Phrase tally(int monsters, float seconds) {
    const int minutes = static_cast<int>(seconds) / 60;
    const int rest = static_cast<int>(seconds) % 60;
    return {to_text("Monsters sunk: ", monsters, "\nTime: ", minutes, " min ", rest, " s"),
            to_text("물리친 괴물: ", monsters, "마리\n걸린 시간: ", minutes, "분 ", rest, "초")};
}

} // namespace

void declare_behaviours(Scene& scene) {
    declare<Stage>(scene, "Stage");
    declare<Clouds>(scene, "Clouds");
    declare<Ship>(scene, "Ship");
    declare<Shell>(scene, "Shell");
    declare<Salvage>(scene, "Salvage");
    declare<Monster>(scene, "Monster");
    declare<Boss>(scene, "Boss");
    declare<Strike>(scene, "Strike");
}

Game::Game(App& app, GameOptions options)
    : app_(app), options_(std::move(options)), world_(app.scene().shared<World>()) {
    declare_behaviours(app.scene());
    bind_actions(app.input());
    if (!options_.levels.empty()) go_to(0, Screen::Title);
}

void Game::go_to(size_t level, Screen screen) {
    if (options_.levels.empty()) {
        app_.quit(); // Back to the editor.
        return;
    }
    app_.levels().add("next", [this, level, screen](Scene& scene) {
        earlier_seconds_ = level == 0 ? 0 : earlier_seconds_ + world_.seconds;
        earlier_slain_ = level == 0 ? 0 : earlier_slain_ + (level > level_ ? world_.monsters_slain : 0);
        level_ = level;
        options_.levels[level](scene);
        begin_level(screen);
    });
    app_.levels().switch_to("next");
}

void Game::begin_level(Screen screen) {
    Scene& scene = app_.scene();
    world_ = {.chart = survey(scene), .is_first_level = level_ == 0};
    world_.ship = find_or_launch_ship(scene, *world_.chart);
    if (options_.ship) refit(world_.ship, *options_.ship);
    scene.each<Stage>([&](Node, const Stage& stage) { world_.stage = stage; });
    scene.each<Terrain>([](Node, Terrain& terrain) { terrain.set_undo_limit(0); });
    scene.each<Water>([](Node node, const Water&) { node.set_layer(sea_layer); });
    // The editor gives a Patrol with every route, but a monster steers itself.
    scene.each<Monster>([](Node node, const Monster&) { node.detach<Patrol>(); });
    map_ = paint_map(*world_.chart);

    const Tune tune = world_.stage.tune;
    if (!music_.contains(tune)) music_[tune] = compose(tune);
    app_.audio().play_music(music_[tune], {.volume = 0.22f, .fade = 0.6f});
    app_.camera().lens() = {.fov = 52_deg, .near_plane = 1};
    sight_ = {};
    show(screen);
    app_.camera().cut();
}

void Game::show(Screen screen) {
    screen_ = screen;
    menu_ = menu_for(screen);
    app_.set_paused(screen == Screen::Paused);
    if (screen == Screen::Paused) return;
    world_.is_at_war = screen == Screen::Playing;
    if (world_.is_at_war) {
        sight_.hold_fire();
        lookout_.update(app_, sight_);
        return;
    }
    admire_ship(app_);
    if (screen == Screen::Title) return;
    const Sounds& sounds = app_.scene().shared<Sounds>();
    app_.audio().stop_music(0.3f);
    app_.audio().play(screen == Screen::Defeat ? sounds.dirge : sounds.fanfare, {.volume = 0.5f});
    menu_.delay = 1.5f;
}

Menu Game::menu_for(Screen screen) {
    using Choice = Menu::Choice;
    const Choice language{{"한국어", "English"}, [this] {
                              const bool is_korean = options_.language == Language::Korean;
                              options_.language = is_korean ? Language::English : Language::Korean;
                          }};
    const Choice quit{{"Quit", "게임 종료"}, [this] { app_.quit(); }};
    const Choice title{{"Title screen", "처음 화면으로"}, [this] { go_to(0, Screen::Title); }};
    const auto sail = [this](const Phrase& label, size_t level) {
        return Choice{label, [this, level] { go_to(level, Screen::Playing); }};
    };
    switch (screen) {
        case Screen::Title:
            return {{"Broadside", "브로드사이드"},
                    {"One ship, one gun,\nand a sea full of monsters.",
                     "배 한 척, 대포 한 문,\n그리고 괴물로 가득한 바다."},
                    {sail({"Set sail", "출항"}, 0), language, quit}};
        case Screen::Paused:
            return {{"Paused", "일시 정지"},
                    {"Steer clear of the red rings.\nBarrels mend the hull.",
                     "붉은 원을 피하세요.\n나무통을 건져 배를 수리하세요."},
                    {{{"Resume", "계속하기"}, [this] { show(Screen::Playing); }},
                     sail({"Restart level", "다시 시작"}, level_),
                     language,
                     quit}};
        case Screen::Cleared:
            return {{"All clear!", "소탕 완료!"},
                    tally(world_.monsters_slain, world_.seconds),
                    {sail({"Sail on", "다음 바다로"}, level_ + 1), title}};
        case Screen::Victory:
            return {{"Victory!", "승리!"},
                    tally(earlier_slain_ + world_.monsters_slain, earlier_seconds_ + world_.seconds),
                    {sail({"Play again", "한 번 더"}, 0), title, quit}};
        case Screen::Defeat:
            return {{"Sunk!", "침몰!"},
                    {"Monsters aim where you are going.\nTurn when a red ring appears.",
                     "괴물은 배가 갈 곳을 노립니다.\n붉은 원이 보이면 방향을 트세요."},
                    {sail({"Try again", "다시 도전"}, level_), title, quit}};
        case Screen::Playing:
            break;
    }
    return {};
}

void Game::update(float dt) {
    if (app_.input().pressed("pause") && (screen_ == Screen::Playing || screen_ == Screen::Paused)) {
        show(screen_ == Screen::Playing ? Screen::Paused : Screen::Playing);
    } else if (screen_ == Screen::Playing && options_.pauses_without_focus && has_lost_focus(app_.input())) {
        show(Screen::Paused);
    } else if (screen_ == Screen::Playing) {
        play(dt);
    } else {
        menu_.update(app_, dt);
    }
}

void Game::play(float dt) {
    world_.seconds += dt;
    Ship& ship = world_.ship.get<Ship>();
    ship.orders = sight_.read_orders(app_, dt);
    lookout_.update(app_, sight_);

    // A boss is watched until it has gone under.
    const bool is_won = world_.monsters_slain > 0 && targets_in(app_.scene()).empty();
    if (ship.health() <= 0) {
        show(Screen::Defeat);
    } else if (is_won && !roused_boss(app_.scene())) {
        show(level_ + 1 < options_.levels.size() ? Screen::Cleared : Screen::Victory);
    }
}

void Game::draw(float blend) const {
    if (screen_ == Screen::Playing) {
        draw_hud(app_, options_.language, sight_, map_, blend);
    } else {
        menu_.draw(app_, options_.language);
    }
}

} // namespace broadside
