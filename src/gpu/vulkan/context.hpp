#pragma once

#include "gpu/device.hpp"
#include "gpu/vulkan/instance.hpp"

namespace keel::gpu {

/// The chosen device and its one queue.
struct Context {
    explicit Context(const std::optional<SurfaceSource>& surface);

    VkDevice device() const { return logical.get(); }
    /// Whether images of `format` have all of `features`.
    bool supports(VkFormat format, VkFormatFeatureFlags features) const;

    Instance instance;
    VkPhysicalDevice physical = VK_NULL_HANDLE;
    VkPhysicalDeviceLimits limits{};
    DeviceInfo info;
    uint32_t queue_family = 0;
    Owned<VkDevice> logical;
    VkQueue queue = VK_NULL_HANDLE;
    PFN_vkCmdPushDescriptorSetKHR push_descriptors = nullptr;
};

} // namespace keel::gpu
