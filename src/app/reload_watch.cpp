#include "app/reload_watch.hpp"

#include <keel/scene/painter.hpp>

namespace keel {

void ReloadWatch::poll(Renderer& renderer) {
    const auto now = std::chrono::steady_clock::now();
    if (now < next_poll_) return;
    next_poll_ = now + interval_;
    errors_ = renderer.reload_saved_files();
}

void ReloadWatch::show_errors(Painter& hud, vec2 size) const {
    constexpr float margin = 12;
    const TextStyle style{.size = 18, .wrap_width = std::max(size.x - 2 * margin, margin)};
    float bottom = size.y;
    for (const std::string& error : errors_) {
        const float top = bottom - hud.measure(error, style).y - 2 * margin;
        hud.rect({{0, top}, {size.x, bottom}}, {.color = rgb(0x8c1414)});
        hud.text(error, {margin, top + margin}, style);
        bottom = top;
    }
}

} // namespace keel
