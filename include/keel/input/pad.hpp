#pragma once

#include <cstddef>
#include <cstdint>

namespace keel {

// clang-format off
/// A gamepad's button by its place: `South` is A on an Xbox pad, the cross on a PlayStation's and B on a Nintendo's.
/// A trigger counts as a button from half way down.
enum class PadButton : uint8_t {
    South, East, West, North, Back, Guide, Start, LeftStick, RightStick, LeftShoulder, RightShoulder,
    Up, Down, Left, Right, LeftTrigger, RightTrigger,
};
// clang-format on

/// Sticks run over -1..1, with +X to the right and +Y up. Triggers run over 0..1.
enum class PadAxis : uint8_t { LeftX, LeftY, RightX, RightY, LeftTrigger, RightTrigger };
inline constexpr size_t pad_axes = 6;

enum class Stick : uint8_t { Left, Right };

/// Pads are numbered from 0. One that is plugged in takes the lowest free number, and keeps it until it is unplugged.
inline constexpr int max_pads = 4;
/// In place of a number: whichever pad is being used.
inline constexpr int any_pad = -1;

} // namespace keel
