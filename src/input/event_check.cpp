#include "input/event_check.hpp"

#include "core/fail.hpp"

#include <cmath>

namespace keel {
namespace {

struct EventCheck {
    std::string_view source;

    void finite(glm::vec2 value, const char* what) const {
        if (!std::isfinite(value.x) || !std::isfinite(value.y)) fail("{}: the {} is not finite", source, what);
    }
    void short_enough(const std::string& text) const {
        if (text.size() > max_event_text_bytes) {
            fail("{}: a text is {} bytes long; the limit is {}", source, text.size(), max_event_text_bytes);
        }
    }

    void operator()(const KeyEvent& /*event*/) const {}
    void operator()(const MouseButtonEvent& /*event*/) const {}
    void operator()(const FocusLostEvent& /*event*/) const {}
    void operator()(const MouseMoveEvent& event) const {
        finite(event.position, "mouse position");
        finite(event.motion, "mouse motion");
    }
    void operator()(const WheelEvent& event) const { finite(event.notches, "wheel's turn"); }
    void operator()(const TextEvent& event) const { short_enough(event.text); }
    void operator()(const CompositionEvent& event) const { short_enough(event.text); }
    void operator()(const FileDropEvent& event) const { short_enough(event.path); }
    void operator()(const PadConnectionEvent& event) const { check_pad(event.pad, source); }
    void operator()(const PadButtonEvent& event) const { check_pad(event.pad, source); }
    void operator()(const PadAxisEvent& event) const {
        check_pad(event.pad, source);
        check_axis(event.axis, source);
        finite(glm::vec2(event.value), "pad's axis");
    }
    void operator()(const ActionEvent& event) const {
        short_enough(event.name);
        finite(event.value, "action's value");
    }
};

} // namespace

void check_event(const InputEvent& event, std::string_view source) {
    std::visit(EventCheck{source}, event);
}

void check_pad(int pad, std::string_view source) {
    if (pad < 0 || pad >= max_pads) fail("{}: there is no pad {}; they are numbered 0..{}", source, pad, max_pads - 1);
}

void check_axis(PadAxis axis, std::string_view source) {
    if (static_cast<size_t>(axis) >= pad_axes) fail("{}: a pad has no axis {}", source, static_cast<int>(axis));
}

} // namespace keel
