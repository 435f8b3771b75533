#pragma once

#include <keel/input/recording.hpp>

#include <span>
#include <string_view>

// What the writer and the reader agree on. docs/replay-format.md gives the layout.
namespace keel::recording {

inline constexpr std::string_view signature = "KEELPLAY";
inline constexpr size_t header_bytes = 40;

enum StepFlag : uint8_t { HasSize = 1, HasLoads = 2, HasEvents = 4, EndsRun = 8, AllFlags = 15 };

/// 64-bit FNV-1a.
struct Checksum {
    uint64_t value = 0xCBF29CE484222325;

    void add(std::span<const uint8_t> bytes) {
        for (const uint8_t byte : bytes) value = (value ^ byte) * 0x100000001B3;
    }
};

/// Calls `visit` with the event's fields, in the order they are stored.
template <class Event, class Visit>
void with_fields(Event& event, Visit&& visit) {
    using Kind = std::remove_const_t<Event>;
    if constexpr (std::is_same_v<Kind, KeyEvent>) {
        visit(event.key, event.down, event.repeat);
    } else if constexpr (std::is_same_v<Kind, MouseButtonEvent>) {
        visit(event.button, event.down);
    } else if constexpr (std::is_same_v<Kind, MouseMoveEvent>) {
        visit(event.position.x, event.position.y, event.motion.x, event.motion.y);
    } else if constexpr (std::is_same_v<Kind, WheelEvent>) {
        visit(event.notches.x, event.notches.y);
    } else if constexpr (std::is_same_v<Kind, TextEvent> || std::is_same_v<Kind, CompositionEvent>) {
        visit(event.text);
    } else if constexpr (std::is_same_v<Kind, PadConnectionEvent>) {
        visit(event.connected, event.pad);
    } else if constexpr (std::is_same_v<Kind, PadButtonEvent>) {
        visit(event.button, event.down, event.pad);
    } else if constexpr (std::is_same_v<Kind, PadAxisEvent>) {
        visit(event.axis, event.value, event.pad);
    } else if constexpr (std::is_same_v<Kind, ActionEvent>) {
        visit(event.name, event.value.x, event.value.y);
    } else if constexpr (std::is_same_v<Kind, FileDropEvent>) {
        visit(event.path);
    } else {
        static_assert(std::is_empty_v<Kind>, "a new kind of event needs its fields listed");
    }
}

// Each throws, naming `name`, for a value outside the limits.

void check(const RecordingStart& start, std::string_view name);
void check(const RecordedStep& step, std::string_view name);

} // namespace keel::recording
