#pragma once

#include <algorithm>
#include <cmath>

namespace keel {

/// Turns the uneven time between frames into whole ticks. It reads no clock itself.
class TickClock {
public:
    /// The most that one frame catches up, unless a tick is longer. The rest of a stall is dropped, or a game whose
    /// ticks run slower than time would fall further behind with every frame.
    static constexpr double max_frame_seconds = 0.25;

    explicit TickClock(double ticks_per_second) : rate_(ticks_per_second) {}

    /// How many ticks to run for a frame that comes `seconds` after the last one.
    int advance(double seconds) {
        owed_ += std::clamp(seconds * rate_, 0.0, std::max(1.0, max_frame_seconds * rate_));
        const double due = std::floor(owed_);
        owed_ -= due;
        return static_cast<int>(due);
    }

    /// How far (0..1) to draw from the last tick but one to the last.
    float blend() const { return static_cast<float>(owed_); }

private:
    double rate_;
    /// In ticks. It starts at one, so that no frame shows a game that has yet to be updated.
    double owed_ = 1;
};

} // namespace keel
