#pragma once

#include <keel/input/event.hpp>

#include <bitset>
#include <deque>

namespace keel {

/// Hands events to ImGui. It sees only the state at the start of each pass, so a press and its release need one each.
class GuiInput {
public:
    void push(const InputEvent& event) { queue_.push_back(event); }
    /// Drops what is queued, and lets go of everything.
    void reset() { queue_ = {FocusLostEvent()}; }
    bool is_empty() const { return queue_.empty(); }

    /// Gives the current context as many events as one pass can tell apart. Returns whether there were any.
    bool feed_pass();

private:
    std::deque<InputEvent> queue_;
    std::bitset<button_codes> held_;
};

} // namespace keel
