#include "gpu/vulkan/context.hpp"

#include "gpu/device_choice.hpp"

#include <vulkan/vulkan_beta.h>

#include <algorithm>

namespace keel::gpu {
namespace {

VkPhysicalDeviceProperties properties_of(VkPhysicalDevice device) {
    VkPhysicalDeviceProperties properties;
    vkGetPhysicalDeviceProperties(device, &properties);
    return properties;
}

std::vector<VkExtensionProperties> extensions_of(VkPhysicalDevice device) {
    return list_of<VkExtensionProperties>(vkEnumerateDeviceExtensionProperties, device, nullptr);
}

bool has_format_features(VkPhysicalDevice device, VkFormat format, VkFormatFeatureFlags features) {
    VkFormatProperties properties;
    vkGetPhysicalDeviceFormatProperties(device, format, &properties);
    return (properties.optimalTilingFeatures & features) == features;
}

std::vector<const char*> required_extensions(VkSurfaceKHR surface) {
    std::vector<const char*> names{VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME};
    if (surface != VK_NULL_HANDLE) names.push_back(VK_KHR_SWAPCHAIN_EXTENSION_NAME);
    return names;
}

constexpr std::string_view finding_the_window = "find a way to the window";

struct QueueChoice {
    std::optional<uint32_t> family{};
    /// Why there is no family, if that is not the device's fault. Another driver may still draw to the window.
    VkResult window_fault = VK_SUCCESS;
};

QueueChoice find_queue(VkPhysicalDevice device, VkSurfaceKHR surface) {
    const auto families = list_of<VkQueueFamilyProperties>(vkGetPhysicalDeviceQueueFamilyProperties, device);
    for (uint32_t family = 0; family < families.size(); ++family) {
        if ((families[family].queueFlags & VK_QUEUE_GRAPHICS_BIT) == 0) continue;
        if (surface == VK_NULL_HANDLE) return {family};
        VkBool32 presents = VK_FALSE;
        const VkResult result = vkGetPhysicalDeviceSurfaceSupportKHR(device, family, surface, &presents);
        if (result == VK_ERROR_SURFACE_LOST_KHR) return {.window_fault = result};
        check(result, finding_the_window);
        if (presents == VK_TRUE) return {family};
    }
    return {};
}

// Dynamic rendering and synchronization2 need no check: Vulkan 1.3 requires them.
std::string first_unmet_need(VkPhysicalDevice device, VkSurfaceKHR surface) {
    if (properties_of(device).apiVersion < VK_API_VERSION_1_3) return "Vulkan 1.3";
    const auto available = extensions_of(device);
    for (const char* name : required_extensions(surface)) {
        if (!has_extension(available, name)) return name;
    }
    if (!has_format_features(device, VK_FORMAT_D32_SFLOAT, VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT)) {
        return "32-bit depth";
    }
    if (!find_queue(device, surface).family) return surface != VK_NULL_HANDLE ? "a way to this window" : "graphics";
    return {};
}

DeviceKind kind_of(VkPhysicalDeviceType type) {
    switch (type) {
        case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU:
            return DeviceKind::Discrete;
        case VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU:
            return DeviceKind::Integrated;
        case VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU:
            return DeviceKind::Virtual;
        case VK_PHYSICAL_DEVICE_TYPE_CPU:
            return DeviceKind::Cpu;
        default:
            return DeviceKind::Other;
    }
}

VkPhysicalDevice best_device(const Instance& instance) {
    const auto devices = list_of<VkPhysicalDevice>(vkEnumeratePhysicalDevices, instance.get());
    std::vector<Candidate> candidates;
    for (VkPhysicalDevice device : devices) {
        const VkPhysicalDeviceProperties properties = properties_of(device);
        candidates.push_back(
            {properties.deviceName, kind_of(properties.deviceType), first_unmet_need(device, instance.surface())});
    }
    // With the window gone, no other driver would help.
    if (std::ranges::none_of(candidates, [](const Candidate& candidate) { return candidate.lacks.empty(); })) {
        for (VkPhysicalDevice device : devices) {
            check(find_queue(device, instance.surface()).window_fault, finding_the_window);
        }
    }
    return devices[choose_device(candidates)];
}

uint32_t chosen_queue_family(VkPhysicalDevice device, VkSurfaceKHR surface) {
    const QueueChoice queue = find_queue(device, surface);
    check(queue.window_fault, finding_the_window);
    if (!queue.family) fail_without_driver("the GPU can no longer draw to this window");
    return *queue.family;
}

// The optional features that Keel uses, of those that the device has.
VkPhysicalDeviceFeatures usable_features(VkPhysicalDevice device) {
    VkPhysicalDeviceFeatures available;
    vkGetPhysicalDeviceFeatures(device, &available);
    return {.fullDrawIndexUint32 = available.fullDrawIndexUint32, .samplerAnisotropy = available.samplerAnisotropy};
}

DeviceInfo describe_device(VkPhysicalDevice device) {
    const VkPhysicalDeviceProperties properties = properties_of(device);
    const VkPhysicalDeviceLimits& limits = properties.limits;
    const uint32_t side =
        std::min({limits.maxImageDimension2D, limits.maxFramebufferWidth, limits.maxFramebufferHeight});
    const bool anisotropic = usable_features(device).samplerAnisotropy == VK_TRUE;
    return {.name = properties.deviceName,
            .is_cpu = properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU,
            .max_image_side = static_cast<int>(side),
            .max_image_layers = static_cast<int>(limits.maxImageArrayLayers),
            .max_anisotropy = anisotropic ? static_cast<int>(limits.maxSamplerAnisotropy) : 1,
            .max_uniform_bytes = limits.maxUniformBufferRange,
            .max_textures = std::min(limits.maxPerStageDescriptorSamplers, limits.maxPerStageDescriptorSampledImages)};
}

// All that a driver such as MoltenVK has of plain Vulkan. Unless they are turned on, shadows may not be sampled.
VkPhysicalDevicePortabilitySubsetFeaturesKHR portability_features(VkPhysicalDevice device) {
    // The headers name it only where every provisional extension is turned on.
    constexpr auto type = static_cast<VkStructureType>(1000163000);
    VkPhysicalDevicePortabilitySubsetFeaturesKHR subset{.sType = type};
    VkPhysicalDeviceFeatures2 all{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, .pNext = &subset};
    vkGetPhysicalDeviceFeatures2(device, &all);
    return subset;
}

Owned<VkDevice> open_device(VkPhysicalDevice physical, uint32_t queue_family, VkSurfaceKHR surface) {
    std::vector<const char*> extensions = required_extensions(surface);
    std::optional<VkPhysicalDevicePortabilitySubsetFeaturesKHR> subset;
    if (has_extension(extensions_of(physical), VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME)) {
        extensions.push_back(VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME);
        subset = portability_features(physical);
    }

    const float priority = 1;
    const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                        .queueFamilyIndex = queue_family,
                                        .queueCount = 1,
                                        .pQueuePriorities = &priority};
    const VkPhysicalDeviceFeatures features = usable_features(physical);
    const VkPhysicalDeviceVulkan13Features modern{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES,
                                                  .pNext = subset ? &*subset : nullptr,
                                                  .synchronization2 = VK_TRUE,
                                                  .dynamicRendering = VK_TRUE};
    const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                  .pNext = &modern,
                                  .queueCreateInfoCount = 1,
                                  .pQueueCreateInfos = &queue,
                                  .enabledExtensionCount = count_of(extensions),
                                  .ppEnabledExtensionNames = extensions.data(),
                                  .pEnabledFeatures = &features};
    VkDevice device = VK_NULL_HANDLE;
    check(vkCreateDevice(physical, &info, nullptr, &device), "open the GPU");
    return {device, [](VkDevice owned) { vkDestroyDevice(owned, nullptr); }};
}

} // namespace

Context::Context(const std::optional<SurfaceSource>& surface)
    : instance(surface),
      physical(best_device(instance)),
      limits(properties_of(physical).limits),
      info(describe_device(physical)),
      queue_family(chosen_queue_family(physical, instance.surface())),
      logical(open_device(physical, queue_family, instance.surface())),
      push_descriptors(
          reinterpret_cast<PFN_vkCmdPushDescriptorSetKHR>(vkGetDeviceProcAddr(device(), "vkCmdPushDescriptorSetKHR"))) {
    vkGetDeviceQueue(device(), queue_family, 0, &queue);
}

bool Context::supports(VkFormat format, VkFormatFeatureFlags features) const {
    return has_format_features(physical, format, features);
}

} // namespace keel::gpu
