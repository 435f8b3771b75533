#pragma once

#include <chrono>
#include <utility>

namespace keel {

class Stopwatch {
public:
    /// The milliseconds since it was made or last asked.
    double lap_ms() {
        const auto now = std::chrono::steady_clock::now();
        return std::chrono::duration<double, std::milli>(now - std::exchange(start_, now)).count();
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

} // namespace keel
