#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace keel {

/// What a window tells the GPU about itself, in plain types, so that neither side includes the other's library.
struct SurfaceSource {
    std::vector<std::string> instance_extensions;
    /// Takes a VkInstance and returns a VkSurfaceKHR, which the caller owns.
    std::function<uint64_t(void* instance)> create_surface;
};

} // namespace keel
