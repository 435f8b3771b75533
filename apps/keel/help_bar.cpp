#include "help_bar.hpp"

#include <keel/scene/painter.hpp>

#include <algorithm>
#include <cmath>

namespace keel::cli {

void HelpBar::draw(App& app, const std::vector<std::string>& hints) {
    constexpr vec2 padding(10, 5);
    constexpr float ems_across = 64;
    const vec2 picture(app.size());
    const float em = std::clamp(std::round(picture.x / ems_across), 13.0f, 20.0f);
    const TextStyle style{.size = em, .wrap_width = std::max(picture.x - 2 * padding.x, 1.0f)};

    std::vector<vec2> corners;
    vec2 next = padding;
    float bottom = padding.y;
    for (const std::string& hint : hints) {
        const vec2 size = app.hud().measure(hint, style);
        if (next.x + size.x > picture.x - padding.x) next = {padding.x, bottom};
        corners.push_back(next);
        next.x += size.x + 1.5f * em;
        bottom = std::max(bottom, next.y + size.y);
    }

    if (picture_size_ != app.size()) height_ = 0;
    picture_size_ = app.size();
    height_ = std::max(height_, std::ceil(bottom + padding.y));
    if (hints.empty() || height_ > picture.y / 2) height_ = 0;

    app.camera().show_in({{0, height_ / picture.y}, {1, 1}});
    if (height_ == 0) return;
    app.hud().rect({{0, 0}, {picture.x, height_}}, {.color = rgb(0x20242c)});
    for (size_t i = 0; i < hints.size(); ++i) app.hud().text(hints[i], corners[i], style);
}

} // namespace keel::cli
