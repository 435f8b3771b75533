#pragma once

#include <keel/input/input.hpp>

#include "input/devices.hpp"

#include <list>
#include <map>
#include <vector>

namespace keel {

struct Action {
    enum class Kind { Button, Axis, Vector };

    struct Bindings {
        std::vector<Control> controls;
        std::vector<std::pair<Control, Control>> pairs;
        std::vector<PadAxis> axes;
        std::vector<std::variant<Directions, Stick>> vectors;
    };

    /// Whether a button would be down with these devices, if code drove it with `from_code`.
    bool is_down(const Devices& devices, glm::vec2 from_code) const;

    Kind kind = Kind::Button;
    Bindings bound;
    int pad = any_pad;
    glm::vec2 driven{0};
    ButtonState button;
};

struct Input::State {
    // In input.cpp.
    void clear_tick();
    /// False, with nothing changed, if the event has to wait.
    bool take(const InputEvent& event);
    bool move_controls(const InputEvent& event);

    // In actions.cpp.
    /// Throws if there is none, or it is not of the kind given.
    Action& action(std::string_view name, std::optional<Action::Kind> kind = {});
    Action& declare(std::string_view name, Action::Kind kind);
    /// Brings the actions up to date with `next`. False, with nothing changed, if that would hide an edge.
    bool move_actions_to(const Devices& next);
    /// The same for the one action that the event names.
    bool drive(const ActionEvent& event);

    std::list<InputEvent> queue;
    std::vector<InputEvent> taken;
    glm::vec2 last_fed_position{0};
    Devices devices;
    std::map<std::string, Action, std::less<>> actions;
    std::string text;
    std::string composition;
    std::optional<TextCaret> caret;
    bool capture_mouse = false;
};

} // namespace keel
