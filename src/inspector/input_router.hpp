#pragma once

#include <keel/input/event.hpp>
#include <keel/math/shapes.hpp>

#include <bitset>
#include <vector>

namespace keel {

/// What the panels lay claim to, as of their last pass.
struct PanelClaim {
    std::vector<Rect> areas;
    bool has_popup = false; ///< The next click anywhere closes it.
    bool is_typing = false;
};

/// Decides whether each event is the panels' or the game's. A release goes where its press went.
class InputRouter {
public:
    bool is_for_panels(const InputEvent& event);

    /// Call once the panels have acted on every event so far, or have closed.
    void set_claim(PanelClaim claim);
    bool is_typing() const { return claim_.is_typing; }

private:
    /// Who had the press of each key or button that is down.
    struct Presses {
        std::bitset<button_codes> panels;
        std::bitset<button_codes> game;

        bool route(size_t code, bool down, bool panels_want_it);
    };

    bool has_pointer() const;
    bool has_keyboard() const { return claim_.is_typing || was_clicked_; }

    bool route(const KeyEvent& event);
    bool route(const MouseButtonEvent& event);
    bool route(const MouseMoveEvent& event);
    bool route(const WheelEvent&) const { return has_pointer(); }
    bool route(const TextEvent&) const { return has_keyboard(); }
    bool route(const CompositionEvent& event) const { return has_keyboard() && !event.text.empty(); }
    bool route(const FocusLostEvent& event);

    PanelClaim claim_;
    Presses keys_;
    Presses buttons_;
    vec2 pointer_{-1};
    bool was_clicked_ = false; ///< Since the last pass, and so perhaps in a field that does not know it yet.
};

} // namespace keel
