#include "menu.hpp"

#include "art/sounds.hpp"
#include "layout.hpp"

namespace broadside {
namespace {

constexpr float menu_margin = 56;
constexpr float menu_width = 480;

Rect button_area(size_t index) {
    return Rect::at({menu_margin, 250 + 62 * static_cast<float>(index)}, {menu_width - 2 * menu_margin, 52});
}

void draw_controls(Painter& hud, Language language, bool has_pad, float bottom) {
    struct Row {
        Phrase action;
        Phrase keys;
        Phrase pad;
    };
    const std::array<Row, 6> rows{{
        {{"Sail", "항해"}, {"W A S D", ""}, {"Left stick", "왼쪽 스틱"}},
        {{"Aim", "조준"}, {"Mouse, I J K L", "마우스, I J K L"}, {"Right stick", "오른쪽 스틱"}},
        {{"Fire", "발사"}, {"Left click, Space", "왼쪽 클릭, Space"}, {"Right trigger", "오른쪽 트리거"}},
        {{"Broadside", "일제 사격"}, {"Right click, E", "오른쪽 클릭, E"}, {"Left trigger", "왼쪽 트리거"}},
        {{"Boss camera", "보스 시점"}, {"Tab", ""}, {"Top button", "위쪽 버튼"}},
        {{"Pause", "일시 정지"}, {"Esc", ""}, {"Start", ""}},
    }};
    constexpr float row_height = 30;
    vec2 place(menu_margin, bottom - row_height * rows.size());
    for (const Row& row : rows) {
        hud.text(row.action.in(language), place, {.color = ink::gold, .size = 22});
        hud.text((has_pad ? row.pad : row.keys).in(language), place + vec2(156, 0), {.color = ink::paper, .size = 22});
        place.y += row_height;
    }
}

} // namespace

void Menu::update(App& app, float dt) {
    age += dt;
    if (age < delay) return;
    const Input& input = app.input();
    const size_t before = selected;
    bool is_chosen = input.pressed("confirm");
    const float stick = input.axis("browse");
    const bool is_flicked = !std::exchange(is_stick_pushed, std::abs(stick) > 0.5f) && is_stick_pushed;
    if (input.pressed("next") || (is_flicked && stick < 0)) selected = (selected + 1) % choices.size();
    if (input.pressed("previous") || (is_flicked && stick > 0))
        selected = (selected + choices.size() - 1) % choices.size();
    for (size_t index = 0; index < choices.size(); ++index) {
        if (!contains(button_area(index), input.mouse_position() / page_scale(app.size()))) continue;
        if (input.mouse_motion() != vec2(0) || input.pressed("click")) selected = index;
        is_chosen |= input.pressed("click");
    }
    if (is_chosen || selected != before) app.audio().play(app.scene().shared<Sounds>().click, {.volume = 0.3f});
    if (!is_chosen) return;
    const std::function<void()> action = choices[selected].action;
    action();
}

void Menu::draw(App& app, Language language) const {
    if (age < delay) return;
    Painter& hud = app.hud();
    const auto scope = hud.push();
    const float bottom = page_size(app.size()).y;
    const float slide = delay > 0 ? std::exp(-12 * (age - delay)) : 0;
    hud.scale(page_scale(app.size())).translate({-menu_width * slide, 0});
    hud.rect({{0, 0}, {menu_width, bottom}}, {.color = ink::navy.with_alpha(0.9f)});
    hud.line({menu_width, 0}, {menu_width, bottom}, {.color = ink::gold, .width = 3, .scaled = true});
    hud.text(heading.in(language), {menu_margin, 132}, {.color = ink::gold, .size = 66, .anchor = Anchor::BottomLeft});
    hud.text(remark.in(language), {menu_margin, 148},
             {.color = ink::paper, .size = 24, .wrap_width = menu_width - 2 * menu_margin, .line_spacing = 1.15f});

    for (size_t index = 0; index < choices.size(); ++index) {
        const Rect area = button_area(index);
        const bool is_selected = index == selected;
        hud.rect(area, {.color = is_selected ? ink::gold : ink::paper.with_alpha(0.03f), .corner_radius = 10});
        hud.text(choices[index].label.in(language), {area.min.x + 20, area.center().y},
                 {.color = is_selected ? ink::navy : ink::paper, .size = 28, .anchor = Anchor::Left});
    }
    draw_controls(hud, language, app.input().has_pad(), bottom - 24);
}

} // namespace broadside
