#pragma once

#include <keel/input/control.hpp>
#include <keel/input/event.hpp>

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace keel {

/// Where text is being typed, in pixels from the top left corner. An input method puts its candidates beside it.
struct TextCaret {
    glm::vec2 position{0};
    glm::vec2 size{1, 16};

    bool operator==(const TextCaret&) const = default;
};

/// The keyboard, mouse and gamepads as one tick sees them. Events queue up, and `begin_tick` folds them into the state
/// that the queries read. Every press and every release shows in exactly one tick, however frames and ticks interleave.
class Input {
public:
    Input();
    ~Input();
    Input(const Input& other);
    Input& operator=(const Input& other);

    // A `pad` is a number below `max_pads`, or `any_pad`. Any other throws.

    /// Whether it is down.
    bool held(Control control, int pad = any_pad) const;
    /// Whether it went down for this tick. A quick tap is both pressed and released, and not held.
    bool pressed(Control control, int pad = any_pad) const;
    /// Whether it came up for this tick.
    bool released(Control control, int pad = any_pad) const;
    /// -1, 0 or 1; 0 with both down. A quick tap counts for one tick.
    float axis(Control negative, Control positive, int pad = any_pad) const;

    // The mouse

    /// In drawable pixels from the top left corner. In a tick where a button is pressed, it is where that happened.
    glm::vec2 mouse_position() const;
    /// How far the mouse moved for this tick, in drawable pixels.
    glm::vec2 mouse_motion() const;
    /// Notches turned for this tick: +Y is away from the player and +X is to the right.
    glm::vec2 wheel() const;
    /// Hides the pointer and holds it at the picture's centre, so that `mouse_motion` never meets an edge.
    /// The player has the pointer back for as long as the window is out of focus.
    void capture_mouse(bool captured);
    bool wants_mouse_captured() const;

    // Gamepads. One that is not plugged in is at rest.

    bool has_pad(int pad = any_pad) const;
    /// At most 1 long, with +Y up. It is zero within the round dead zone, and grows smoothly from its edge.
    glm::vec2 stick(Stick stick, int pad = any_pad) const;
    /// One part of `stick`, or a trigger.
    float axis(PadAxis axis, int pad = any_pad) const;
    /// The share of a stick's travel that is ignored, at least 0 and under 1. It starts at 0.2.
    void set_dead_zone(float radius);

    // Actions. A name is a button, an axis or a vector, by how it is first bound, and binding it again adds to it.
    // Using a name that was never bound, or as another kind, throws.

    /// `bind("fire", Key::Space, MouseButton::Left, PadButton::South)`. It is down while any of them is.
    template <std::convertible_to<Control>... Controls>
    void bind(std::string_view action, Controls... controls) {
        bind_controls(action, {Control(controls)...});
    }
    void bind_axis(std::string_view action, Control negative, Control positive);
    void bind_axis(std::string_view action, PadAxis axis);
    /// `bind_vector("move", keel::wasd, keel::arrow_keys, Stick::Left)`.
    template <class... Sources>
    void bind_vector(std::string_view action, const Sources&... sources) {
        bind_sources(action, {VectorSource(sources)...});
    }
    /// Takes away its controls, so that it can be given others. The name stays known.
    void unbind(std::string_view action);
    /// Makes it hear only this pad, for a game of several players. Actions start with `any_pad`.
    void assign_pad(std::string_view action, int pad);

    bool held(std::string_view action) const;
    bool pressed(std::string_view action) const;
    bool released(std::string_view action) const;
    /// Within -1..1.
    float axis(std::string_view action) const;
    /// At most 1 long, so that a diagonal is no faster. +Y is up.
    glm::vec2 vector(std::string_view action) const;

    // Text. See also `TextField`.

    /// Call it in every tick in which the player may type. Otherwise input methods are off, and leave the keys alone.
    void ask_for_text(const TextCaret& caret = {});
    /// Nothing unless text has been asked for since this tick began.
    std::optional<TextCaret> text_caret() const;
    /// The UTF-8 that was typed or committed for this tick.
    const std::string& text() const;
    /// What an input method is still composing, to be shown at the caret.
    const std::string& composition() const;

    /// The UTF-8 paths of what was dropped on the window for this tick. `path_from_utf8` makes one a path.
    std::vector<std::string> dropped_files() const;

    // Input from code. It joins the same queue as a window's, so the next tick sees it.

    /// Throws if the event holds a NaN, an infinity, too long a text, or a pad, axis or action that there is not.
    void feed(const InputEvent& event);
    /// Setting the state that it already has does nothing, so a script may say it every tick. A PadButton is pad 0's.
    void set_held(Control control, bool down);
    /// Presses and releases.
    void tap(Control control);
    void move_mouse_to(glm::vec2 position);
    /// An action keeps what it is set to, and its controls add to that.
    void set_held(std::string_view action, bool down);
    void tap(std::string_view action);
    void set_axis(std::string_view action, float value);
    void set_vector(std::string_view action, glm::vec2 value);

    /// Takes in the queued events, in order. One that would hide an earlier one, such as a second press of the same
    /// key, waits for the next tick with all that follow it. `App` calls this before each tick.
    void begin_tick();
    /// Begins a tick that sees these events and no others: the queue is thrown away.
    void replay_tick(std::span<const InputEvent> events);
    /// What this tick took in, in order.
    std::span<const InputEvent> events() const;

private:
    using VectorSource = std::variant<Directions, Stick>;

    void bind_controls(std::string_view action, std::initializer_list<Control> controls);
    void bind_sources(std::string_view action, std::initializer_list<VectorSource> sources);

    struct State;
    std::unique_ptr<State> state_;
};

} // namespace keel
