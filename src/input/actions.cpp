#include "core/fail.hpp"
#include "input/event_check.hpp"
#include "input/input_state.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace keel {
namespace {

const char* describe(Action::Kind kind) {
    if (kind == Action::Kind::Button) return "a button";
    return kind == Action::Kind::Axis ? "an axis" : "a vector";
}

template <class T>
void add_once(std::vector<T>& bindings, const T& binding) {
    if (std::ranges::find(bindings, binding) == bindings.end()) bindings.push_back(binding);
}

} // namespace

bool Action::is_down(const Devices& devices, glm::vec2 from_code) const {
    const auto is_held = [&](Control control) { return devices.button(control, pad).held; };
    return kind == Kind::Button && (from_code.x != 0 || std::ranges::any_of(bound.controls, is_held));
}

Action& Input::State::action(std::string_view name, std::optional<Action::Kind> kind) {
    const auto found = actions.find(name);
    if (found == actions.end()) {
        std::string known;
        for (const auto& entry : actions) known += fmt::format("{}\"{}\"", known.empty() ? "" : ", ", entry.first);
        fail("Input: no action is named \"{}\"; bound so far: {}", name, known.empty() ? "none" : known);
    }
    if (kind && found->second.kind != *kind) {
        fail("Input: the action \"{}\" is {}, not {}", name, describe(found->second.kind), describe(*kind));
    }
    return found->second;
}

Action& Input::State::declare(std::string_view name, Action::Kind kind) {
    actions.try_emplace(std::string(name), Action{.kind = kind});
    return action(name, kind);
}

bool Input::State::move_actions_to(const Devices& next) {
    for (const auto& [name, each] : actions) {
        ButtonState trial = each.button;
        if (!trial.set(each.is_down(next, each.driven))) return false;
    }
    for (auto& [name, each] : actions) each.button.set(each.is_down(next, each.driven));
    return true;
}

bool Input::State::drive(const ActionEvent& event) {
    // A recording may name an action that is not bound.
    const auto found = actions.find(event.name);
    if (found == actions.end()) return true;
    Action& driven = found->second;
    if (!driven.button.set(driven.is_down(devices, event.value))) return false;
    driven.driven = event.value;
    return true;
}

void Input::bind_controls(std::string_view action, std::initializer_list<Control> controls) {
    Action& button = state_->declare(action, Action::Kind::Button);
    for (const Control control : controls) add_once(button.bound.controls, control);
}

void Input::bind_axis(std::string_view action, Control negative, Control positive) {
    add_once(state_->declare(action, Action::Kind::Axis).bound.pairs, {negative, positive});
}

void Input::bind_axis(std::string_view action, PadAxis axis) {
    check_axis(axis, "Input::bind_axis");
    add_once(state_->declare(action, Action::Kind::Axis).bound.axes, axis);
}

void Input::bind_sources(std::string_view action, std::initializer_list<VectorSource> sources) {
    Action& bound_vector = state_->declare(action, Action::Kind::Vector);
    for (const VectorSource& source : sources) add_once(bound_vector.bound.vectors, source);
}

void Input::unbind(std::string_view action) {
    state_->action(action).bound = {};
}

void Input::assign_pad(std::string_view action, int pad) {
    if (pad != any_pad) check_pad(pad, "Input::assign_pad");
    state_->action(action).pad = pad;
}

bool Input::held(std::string_view action) const {
    return state_->action(action, Action::Kind::Button).button.held;
}

bool Input::pressed(std::string_view action) const {
    return state_->action(action, Action::Kind::Button).button.pressed;
}

bool Input::released(std::string_view action) const {
    return state_->action(action, Action::Kind::Button).button.released;
}

float Input::axis(std::string_view action) const {
    const Action& found = state_->action(action, Action::Kind::Axis);
    float sum = found.driven.x;
    for (const auto& [negative, positive] : found.bound.pairs) sum += axis(negative, positive, found.pad);
    for (const PadAxis pad_axis : found.bound.axes) sum += axis(pad_axis, found.pad);
    return std::clamp(sum, -1.0f, 1.0f);
}

glm::vec2 Input::vector(std::string_view action) const {
    const Action& found = state_->action(action, Action::Kind::Vector);
    // In doubles, the length of any finite vector is finite.
    glm::dvec2 sum = found.driven;
    for (const VectorSource& source : found.bound.vectors) {
        if (const auto* keys = std::get_if<Directions>(&source)) {
            sum += glm::dvec2(axis(keys->left, keys->right, found.pad), axis(keys->down, keys->up, found.pad));
        } else {
            sum += glm::dvec2(stick(std::get<Stick>(source), found.pad));
        }
    }
    return sum / std::max(1.0, glm::length(sum));
}

void Input::set_held(std::string_view action, bool down) {
    state_->action(action, Action::Kind::Button);
    feed(ActionEvent{std::string(action), {down ? 1 : 0, 0}});
}

void Input::tap(std::string_view action) {
    set_held(action, true);
    set_held(action, false);
}

void Input::set_axis(std::string_view action, float value) {
    state_->action(action, Action::Kind::Axis);
    feed(ActionEvent{std::string(action), {value, 0}});
}

void Input::set_vector(std::string_view action, glm::vec2 value) {
    state_->action(action, Action::Kind::Vector);
    feed(ActionEvent{std::string(action), value});
}

} // namespace keel
