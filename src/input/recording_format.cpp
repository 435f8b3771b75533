#include "input/recording_format.hpp"

#include "core/fail.hpp"
#include "input/event_check.hpp"

#include <algorithm>

namespace keel::recording {
namespace {

void check_size(glm::ivec2 size, std::string_view name) {
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > max_recorded_side) {
        fail("{}: each side of the picture must be within 1..{}, not {} x {}", name, max_recorded_side, size.x, size.y);
    }
}

} // namespace

void check(const RecordingStart& start, std::string_view name) {
    if (!(start.tick_rate >= 1 && start.tick_rate <= max_tick_rate)) {
        fail("{}: the tick rate must be within 1..{}, not {}", name, max_tick_rate, start.tick_rate);
    }
    check_size(start.size, name);
}

void check(const RecordedStep& step, std::string_view name) {
    check_size(step.size, name);
    if (step.events.size() > max_tick_events) {
        fail("{}: a tick has {} events; the limit is {}", name, step.events.size(), max_tick_events);
    }
    for (const InputEvent& event : step.events) check_event(event, name);
}

} // namespace keel::recording
