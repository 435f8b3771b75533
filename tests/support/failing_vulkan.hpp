#pragma once

// Stands between Keel and the Vulkan loader, in the one program or preloaded library that includes it. With
// KEEL_FAIL="vkQueueSubmit2 -4 2" in the environment, that call works twice and then returns VkResult -4 ever after.
// With KEEL_FAIL_WITH_FILE, nothing fails until that file exists.
#include <dlfcn.h>
#include <unistd.h>
#include <vulkan/vulkan.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace keel::test {

inline int vulkan_calls_counted = 0;
inline bool vulkan_device_is_lost = false;

inline VkResult injected_result(const char* call) {
    const char* order = std::getenv("KEEL_FAIL");
    const char* file = std::getenv("KEEL_FAIL_WITH_FILE");
    const size_t length = std::strlen(call);
    if (order == nullptr || std::strncmp(order, call, length) != 0 || order[length] != ' ') return VK_SUCCESS;
    if (file != nullptr && access(file, F_OK) != 0) return VK_SUCCESS;
    int result = 0;
    int successes = 0;
    std::sscanf(order + length, "%d %d", &result, &successes);
    return vulkan_calls_counted++ < successes ? VK_SUCCESS : static_cast<VkResult>(result);
}

template <class... Arguments>
VkResult call_or_fail(const char* call, Arguments... arguments) {
    const VkResult injected = injected_result(call);
    vulkan_device_is_lost |= injected == VK_ERROR_DEVICE_LOST;
    // All of a lost device's work counts as over, so the real one must finish it.
    const bool is_lost_wait = vulkan_device_is_lost && std::strstr(call, "Wait") != nullptr;
    if (injected != VK_SUCCESS && !is_lost_wait) return injected;
    const VkResult result = reinterpret_cast<VkResult (*)(Arguments...)>(dlsym(RTLD_NEXT, call))(arguments...);
    return is_lost_wait ? VK_ERROR_DEVICE_LOST : result;
}

} // namespace keel::test

// Each macro takes a call's name and the types of its parameters.
// NOLINTBEGIN
#define KEEL_FAILING(name, parameters, ...)                     \
    extern "C" VKAPI_ATTR VkResult VKAPI_CALL name parameters { \
        return keel::test::call_or_fail(#name, __VA_ARGS__);    \
    }
#define KEEL_FAILING_3(name, A, B, C) KEEL_FAILING(name, (A a, B b, C c), a, b, c)
#define KEEL_FAILING_4(name, A, B, C, D) KEEL_FAILING(name, (A a, B b, C c, D d), a, b, c, d)
#define KEEL_FAILING_CREATE(name, Info, Handle) \
    KEEL_FAILING_4(name, VkDevice, const Info*, const VkAllocationCallbacks*, Handle*)

KEEL_FAILING_CREATE(vkAllocateMemory, VkMemoryAllocateInfo, VkDeviceMemory)
KEEL_FAILING_CREATE(vkCreateBuffer, VkBufferCreateInfo, VkBuffer)
KEEL_FAILING_CREATE(vkCreateImage, VkImageCreateInfo, VkImage)
KEEL_FAILING_CREATE(vkCreateImageView, VkImageViewCreateInfo, VkImageView)
KEEL_FAILING_CREATE(vkCreateFence, VkFenceCreateInfo, VkFence)
KEEL_FAILING_CREATE(vkCreateSampler, VkSamplerCreateInfo, VkSampler)
KEEL_FAILING_CREATE(vkCreateSemaphore, VkSemaphoreCreateInfo, VkSemaphore)
KEEL_FAILING_CREATE(vkCreateShaderModule, VkShaderModuleCreateInfo, VkShaderModule)
KEEL_FAILING_CREATE(vkCreateSwapchainKHR, VkSwapchainCreateInfoKHR, VkSwapchainKHR)
KEEL_FAILING_3(vkAllocateCommandBuffers, VkDevice, const VkCommandBufferAllocateInfo*, VkCommandBuffer*)
KEEL_FAILING_3(vkEnumeratePhysicalDevices, VkInstance, uint32_t*, VkPhysicalDevice*)
KEEL_FAILING_3(vkGetPhysicalDeviceSurfaceCapabilitiesKHR, VkPhysicalDevice, VkSurfaceKHR, VkSurfaceCapabilitiesKHR*)
KEEL_FAILING_3(vkResetCommandPool, VkDevice, VkCommandPool, VkCommandPoolResetFlags)
KEEL_FAILING_3(vkResetFences, VkDevice, uint32_t, const VkFence*)
KEEL_FAILING_4(vkBindImageMemory, VkDevice, VkImage, VkDeviceMemory, VkDeviceSize)
KEEL_FAILING_4(vkGetPhysicalDeviceSurfaceFormatsKHR, VkPhysicalDevice, VkSurfaceKHR, uint32_t*, VkSurfaceFormatKHR*)
KEEL_FAILING_4(vkGetPhysicalDeviceSurfaceSupportKHR, VkPhysicalDevice, uint32_t, VkSurfaceKHR, VkBool32*)
KEEL_FAILING_4(vkGetSwapchainImagesKHR, VkDevice, VkSwapchainKHR, uint32_t*, VkImage*)
KEEL_FAILING_4(vkQueueSubmit2, VkQueue, uint32_t, const VkSubmitInfo2*, VkFence)
KEEL_FAILING(vkDeviceWaitIdle, (VkDevice a), a)
KEEL_FAILING(vkEndCommandBuffer, (VkCommandBuffer a), a)
KEEL_FAILING(vkBeginCommandBuffer, (VkCommandBuffer a, const VkCommandBufferBeginInfo* b), a, b)
KEEL_FAILING(vkQueuePresentKHR, (VkQueue a, const VkPresentInfoKHR* b), a, b)
KEEL_FAILING(vkWaitForFences, (VkDevice a, uint32_t b, const VkFence* c, VkBool32 d, uint64_t e), a, b, c, d, e)
KEEL_FAILING(vkAcquireNextImageKHR, (VkDevice a, VkSwapchainKHR b, uint64_t c, VkSemaphore d, VkFence e, uint32_t* f),
             a, b, c, d, e, f)
KEEL_FAILING(vkCreateGraphicsPipelines,
             (VkDevice a, VkPipelineCache b, uint32_t c, const VkGraphicsPipelineCreateInfo* d,
              const VkAllocationCallbacks* e, VkPipeline* f),
             a, b, c, d, e, f)
// NOLINTEND
