#include "gpu/device_choice.hpp"

#include "core/fail.hpp"

#include <optional>

namespace keel::gpu {

size_t choose_device(std::span<const Candidate> candidates) {
    std::optional<size_t> best;
    std::string refusals;
    for (size_t i = 0; i < candidates.size(); ++i) {
        const Candidate& candidate = candidates[i];
        if (!candidate.lacks.empty()) {
            refusals += fmt::format("{}{} lacks {}", refusals.empty() ? "" : ", ", candidate.name, candidate.lacks);
        } else if (!best || candidate.kind > candidates[*best].kind) {
            best = i;
        }
    }
    if (!best) fail_without_driver(refusals.empty() ? "no device was found" : refusals);
    return *best;
}

void fail_without_driver(const std::string& cause) {
    fail(
        "Vulkan: {}; install a Vulkan 1.3 driver for your GPU, or Mesa's, which also draws without one "
        "(on Debian or Ubuntu: apt install mesa-vulkan-drivers)",
        cause);
}

} // namespace keel::gpu
