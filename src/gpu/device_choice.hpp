#pragma once

#include <span>
#include <string>

namespace keel::gpu {

/// From least to most wanted.
enum class DeviceKind { Other, Cpu, Virtual, Integrated, Discrete };

struct Candidate {
    std::string name;
    DeviceKind kind = DeviceKind::Other;
    std::string lacks{}; ///< The first need that it does not meet, if any.
};

/// The index of the best candidate that lacks nothing; of equals, the first. With none, throws what to install.
size_t choose_device(std::span<const Candidate> candidates);

/// Throws an error that gives `cause` and says what to install.
[[noreturn]] void fail_without_driver(const std::string& cause);

} // namespace keel::gpu
