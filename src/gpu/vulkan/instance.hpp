#pragma once

#include <keel/gpu/surface_source.hpp>

#include "gpu/vulkan/calls.hpp"

#include <optional>

namespace keel::gpu {

/// The connection to the Vulkan loader, with the validation layer if KEEL_VALIDATE=1, and the window's surface.
class Instance {
public:
    explicit Instance(const std::optional<SurfaceSource>& source);

    VkInstance get() const { return instance_.get(); }
    /// Null without a window.
    VkSurfaceKHR surface() const { return surface_.get(); }

private:
    Owned<VkInstance> instance_;
    Owned<VkDebugUtilsMessengerEXT> messenger_;
    Owned<VkSurfaceKHR> surface_;
};

} // namespace keel::gpu
