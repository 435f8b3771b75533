#include "gpu/vulkan/calls.hpp"

#include "core/fail.hpp"

namespace keel::gpu {
namespace {

struct FormatFacts {
    VkFormat vulkan;
    size_t bytes;
};

FormatFacts facts_of(Format format) {
    // clang-format off
    switch (format) {
        case Format::None:      break;
        case Format::R8:        return {VK_FORMAT_R8_UNORM, 1};
        case Format::Rg8:       return {VK_FORMAT_R8G8_UNORM, 2};
        case Format::Rgba8:     return {VK_FORMAT_R8G8B8A8_UNORM, 4};
        case Format::Rgba8Srgb: return {VK_FORMAT_R8G8B8A8_SRGB, 4};
        case Format::Bgra8:     return {VK_FORMAT_B8G8R8A8_UNORM, 4};
        case Format::Bgra8Srgb: return {VK_FORMAT_B8G8R8A8_SRGB, 4};
        case Format::R16:       return {VK_FORMAT_R16_UNORM, 2};
        case Format::Half4:     return {VK_FORMAT_R16G16B16A16_SFLOAT, 8};
        case Format::Float:     return {VK_FORMAT_R32_SFLOAT, 4};
        case Format::Float2:    return {VK_FORMAT_R32G32_SFLOAT, 8};
        case Format::Float3:    return {VK_FORMAT_R32G32B32_SFLOAT, 12};
        case Format::Float4:    return {VK_FORMAT_R32G32B32A32_SFLOAT, 16};
        case Format::Uint:      return {VK_FORMAT_R32_UINT, 4};
        case Format::Uint2:     return {VK_FORMAT_R32G32_UINT, 8};
        case Format::Uint4:     return {VK_FORMAT_R32G32B32A32_UINT, 16};
        case Format::Depth:     return {VK_FORMAT_D32_SFLOAT, 4};
    }
    // clang-format on
    return {VK_FORMAT_UNDEFINED, 0};
}

std::string cause_of(VkResult result) {
    switch (result) {
        case VK_ERROR_OUT_OF_HOST_MEMORY:
            return "the computer is out of memory";
        case VK_ERROR_OUT_OF_DEVICE_MEMORY:
            return "the GPU is out of memory";
        case VK_ERROR_DEVICE_LOST:
            return "the GPU was lost (it hung, was reset or was removed)";
        case VK_ERROR_SURFACE_LOST_KHR:
            return "the window is gone";
        case VK_ERROR_FORMAT_NOT_SUPPORTED:
            return "the GPU does not support its format";
        default:
            return fmt::format("the driver returned VkResult {}", static_cast<int>(result));
    }
}

} // namespace

void check(VkResult result, std::string_view action) {
    if (result < VK_SUCCESS) fail("Vulkan: could not {}: {}", action, cause_of(result));
}

VkFormat to_vulkan(Format format) {
    return facts_of(format).vulkan;
}

size_t bytes_per_texel(Format format) {
    return facts_of(format).bytes;
}

Owned<VkSemaphore> create_semaphore(VkDevice device) {
    const VkSemaphoreCreateInfo info{.sType = VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO};
    return create_owned<vkCreateSemaphore, vkDestroySemaphore, VkSemaphore>(device, info, "create a semaphore");
}

} // namespace keel::gpu
