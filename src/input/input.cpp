#include "core/fail.hpp"
#include "input/event_check.hpp"
#include "input/input_state.hpp"

#include <cmath>

namespace keel {

Input::Input() : state_(std::make_unique<State>()) {}

Input::~Input() = default;

Input::Input(const Input& other) : state_(std::make_unique<State>(*other.state_)) {}

Input& Input::operator=(const Input& other) {
    if (this != &other) *state_ = *other.state_;
    return *this;
}

bool Input::held(Control control, int pad) const {
    return state_->devices.button(control, pad).held;
}

bool Input::pressed(Control control, int pad) const {
    return state_->devices.button(control, pad).pressed;
}

bool Input::released(Control control, int pad) const {
    return state_->devices.button(control, pad).released;
}

float Input::axis(Control negative, Control positive, int pad) const {
    return state_->devices.axis(negative, positive, pad);
}

glm::vec2 Input::mouse_position() const {
    return state_->devices.mouse_position;
}

glm::vec2 Input::mouse_motion() const {
    return state_->devices.mouse_motion;
}

glm::vec2 Input::wheel() const {
    return state_->devices.wheel;
}

void Input::capture_mouse(bool captured) {
    state_->capture_mouse = captured;
}

bool Input::wants_mouse_captured() const {
    return state_->capture_mouse;
}

bool Input::has_pad(int pad) const {
    return state_->devices.has_pad(pad);
}

glm::vec2 Input::stick(Stick stick, int pad) const {
    return state_->devices.stick(stick, pad);
}

float Input::axis(PadAxis axis, int pad) const {
    return state_->devices.axis(axis, pad);
}

void Input::set_dead_zone(float radius) {
    if (!(radius >= 0 && radius < 1)) fail("Input::set_dead_zone: it must be at least 0 and under 1, not {}", radius);
    state_->devices.dead_zone = radius;
}

void Input::ask_for_text(const TextCaret& caret) {
    const glm::vec2 corner = caret.position + caret.size;
    if (!std::isfinite(corner.x) || !std::isfinite(corner.y)) fail("Input::ask_for_text: the caret is not finite");
    state_->caret = caret;
}

std::optional<TextCaret> Input::text_caret() const {
    return state_->caret;
}

const std::string& Input::text() const {
    return state_->text;
}

const std::string& Input::composition() const {
    return state_->composition;
}

std::vector<std::string> Input::dropped_files() const {
    std::vector<std::string> paths;
    for (const InputEvent& event : state_->taken) {
        if (const auto* drop = std::get_if<FileDropEvent>(&event)) paths.push_back(drop->path);
    }
    return paths;
}

std::span<const InputEvent> Input::events() const {
    return state_->taken;
}

void Input::feed(const InputEvent& event) {
    check_event(event, "Input");
    if (const auto* drive = std::get_if<ActionEvent>(&event)) state_->action(drive->name);
    if (const auto* move = std::get_if<MouseMoveEvent>(&event)) state_->last_fed_position = move->position;
    state_->queue.push_back(event);
}

void Input::set_held(Control control, bool down) {
    if (const auto* key = std::get_if<Key>(&control)) feed(KeyEvent{*key, down});
    if (const auto* button = std::get_if<MouseButton>(&control)) feed(MouseButtonEvent{*button, down});
    if (const auto* button = std::get_if<PadButton>(&control)) feed(PadButtonEvent{*button, down});
}

void Input::tap(Control control) {
    set_held(control, true);
    set_held(control, false);
}

void Input::move_mouse_to(glm::vec2 position) {
    feed(MouseMoveEvent{position, position - state_->last_fed_position});
}

void Input::begin_tick() {
    State& state = *state_;
    state.clear_tick();
    while (!state.queue.empty() && state.taken.size() < max_tick_events && state.take(state.queue.front())) {
        state.queue.pop_front();
    }
}

void Input::replay_tick(std::span<const InputEvent> events) {
    for (const InputEvent& event : events) check_event(event, "Input::replay_tick");
    state_->queue.assign(events.begin(), events.end());
    begin_tick();
}

void Input::State::clear_tick() {
    devices.begin_tick();
    for (auto& [name, each] : actions) each.button = {.held = each.button.held};
    // Bindings may have changed under controls that are down.
    move_actions_to(devices);
    taken.clear();
    text.clear();
    caret.reset();
}

bool Input::State::move_controls(const InputEvent& event) {
    if (const auto* action_event = std::get_if<ActionEvent>(&event)) return drive(*action_event);
    Devices next = devices;
    // A mouse sends a thousand moves a second, and none of them can press an action.
    const bool may_press = !std::holds_alternative<MouseMoveEvent>(event);
    if (!next.take(event) || (may_press && !move_actions_to(next))) return false;
    devices = next;
    return true;
}

bool Input::State::take(const InputEvent& event) {
    if (!move_controls(event)) return false;

    const auto* typed = std::get_if<TextEvent>(&event);
    if (typed != nullptr) text += typed->text;
    if (typed != nullptr || std::holds_alternative<FocusLostEvent>(event)) composition.clear();
    if (const auto* composed = std::get_if<CompositionEvent>(&event)) composition = composed->text;
    taken.push_back(event);
    return true;
}

} // namespace keel
