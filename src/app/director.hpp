#pragma once

#include <keel/input/event.hpp>

namespace keel {

class Screen;

/// Something that has the app's window to itself, and lets the game run only now and then, as the editor does.
/// An app obeys the one in `scene.shared<Director*>()`.
class Director {
public:
    virtual ~Director() = default;

    /// While this is false there are no ticks, and `draw` stands in for the game's frames.
    virtual bool runs_game() const = 0;
    /// Whether the game must not see this event.
    virtual bool take(const InputEvent& event) = 0;
    /// Once in each pass of the loop, after the events.
    virtual void update(Screen& screen) = 0;
    virtual void draw(Screen& screen) = 0;
    /// Over a frame of the game, on its HUD.
    virtual void mark_game_frame() = 0;
    virtual bool wants_text() const = 0;

    /// The user has tried to close the window. It closes once `is_finished`.
    virtual void ask_to_close() = 0;
    virtual bool is_finished() const = 0;
    /// The game has called `quit`, or has thrown an error with this message.
    virtual void end_game(std::string_view error) = 0;
    /// An exception is about to leave the loop.
    virtual void rescue() noexcept = 0;
};

} // namespace keel
