#include "inspector/input_router.hpp"

#include <keel/math/geometry.hpp>

#include <algorithm>

namespace keel {

bool InputRouter::Presses::route(size_t code, bool down, bool panels_want_it) {
    const bool taken = panels[code] || (down && !game[code] && panels_want_it);
    panels[code] = down && taken;
    game[code] = down && !taken;
    return taken;
}

bool InputRouter::has_pointer() const {
    // A drag belongs to whoever it began with, wherever it goes.
    if (buttons_.panels.any()) return true;
    if (buttons_.game.any()) return false;
    const auto is_under = [&](const Rect& area) { return contains(area, pointer_); };
    return claim_.has_popup || std::ranges::any_of(claim_.areas, is_under);
}

bool InputRouter::route(const KeyEvent& event) {
    const bool wanted = has_keyboard() || event.key == Key::F1;
    return event.repeat ? wanted : keys_.route(static_cast<size_t>(event.key), event.down, wanted);
}

bool InputRouter::route(const MouseButtonEvent& event) {
    const bool taken = buttons_.route(static_cast<size_t>(event.button), event.down, has_pointer());
    was_clicked_ = was_clicked_ || taken;
    return taken;
}

bool InputRouter::route(const MouseMoveEvent& event) {
    pointer_ = event.position;
    return has_pointer();
}

bool InputRouter::route(const FocusLostEvent& /*event*/) {
    keys_ = buttons_ = {};
    return false;
}

bool InputRouter::is_for_panels(const InputEvent& event) {
    return std::visit(
        [this](const auto& kind) {
            if constexpr (requires { this->route(kind); }) return this->route(kind);
            return false;
        },
        event);
}

void InputRouter::set_claim(PanelClaim claim) {
    claim_ = std::move(claim);
    was_clicked_ = false;
}

} // namespace keel
