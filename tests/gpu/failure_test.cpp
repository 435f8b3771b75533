#include "gpu/device.hpp"
#include "platform/window.hpp"
#include "support/errors.hpp"
#include "support/failing_vulkan.hpp"
#include "support/virtual_display.hpp"

#include <fmt/core.h>

namespace keel::gpu {
namespace {

/// While one exists, a call fails once it has worked `successes` times.
class InjectedFailure {
public:
    InjectedFailure(std::string_view call, VkResult result, int successes = 0)
        : order_("KEEL_FAIL", fmt::format("{} {} {}", call, static_cast<int>(result), successes).c_str()) {
        test::vulkan_calls_counted = 0;
    }
    ~InjectedFailure() { test::vulkan_device_is_lost = false; }

private:
    test::ScopedVariable order_;
};

/// Leaves two frames in flight.
void draw_three_frames(Device& device) {
    const Image image = device.create_image({.size = {8, 8}, .format = Format::Rgba8, .target = true});
    for (int frame = 0; frame < 3; ++frame) {
        device.draw({.color = image, .clear_color = vec4(1)}, [&](Pass&) { device.stream<float>(4); });
        device.end_frame();
    }
}

TEST(GpuFailure, OneBetweenFramesIsAnErrorThatEveryLaterFrameRepeats) {
    struct Case {
        const char* call;
        VkResult result;
        const char* message;
    };
    for (const Case& failure : {Case{"vkQueueSubmit2", VK_ERROR_DEVICE_LOST, "submit a frame: the GPU was lost"},
                                Case{"vkWaitForFences", VK_ERROR_DEVICE_LOST, "finish a frame: the GPU was lost"},
                                Case{"vkEndCommandBuffer", VK_ERROR_OUT_OF_DEVICE_MEMORY, "the GPU is out of memory"},
                                Case{"vkResetCommandPool", VK_ERROR_OUT_OF_DEVICE_MEMORY, "reset a command pool"}}) {
        Device device;
        draw_three_frames(device);
        {
            const InjectedFailure injected(failure.call, failure.result, 1);
            EXPECT_ERROR(draw_three_frames(device), failure.message);
        }
        EXPECT_ERROR(draw_three_frames(device), failure.message);
        EXPECT_ERROR(device.wait(), failure.message);
    }
}

TEST(GpuFailure, MemoryThatIsRefusedCanBeAskedForAgain) {
    Device device;
    for (const char* call : {"vkAllocateMemory", "vkCreateImage", "vkBindImageMemory", "vkCreateImageView",
                             "vkAllocateCommandBuffers", "vkBeginCommandBuffer", "vkCreateBuffer"}) {
        const InjectedFailure injected(call, VK_ERROR_OUT_OF_DEVICE_MEMORY);
        EXPECT_ERROR(draw_three_frames(device), "the GPU is out of memory") << call;
    }
    draw_three_frames(device);
    device.wait();
}

// The validation layer would object to the destruction of anything that is still in use.
TEST(GpuFailure, FramesAreWaitedForEvenIfTheWholeDeviceCannotBe) {
    const InjectedFailure injected("vkDeviceWaitIdle", VK_ERROR_OUT_OF_HOST_MEMORY);
    {
        Device device;
        draw_three_frames(device);
    }
    EXPECT_EQ(test::vulkan_calls_counted, 1);
}

TEST(GpuFailure, AListThatCannotBeReadIsNotTakenForAnEmptyOne) {
    const InjectedFailure injected("vkEnumeratePhysicalDevices", VK_ERROR_OUT_OF_HOST_MEMORY);
    EXPECT_ERROR(Device(), "the computer is out of memory");
}

TEST(GpuFailure, AWindowThatIsLostAtTheStartIsNotBlamedOnTheDriver) {
    const test::VirtualDisplay display;
    const auto window = platform::Window::open("Lost", {64, 48});
    ASSERT_NE(window, nullptr);
    // While the GPU is being chosen, and just after.
    for (const int successes : {0, 1}) {
        const InjectedFailure injected("vkGetPhysicalDeviceSurfaceSupportKHR", VK_ERROR_SURFACE_LOST_KHR, successes);
        EXPECT_ERROR(Device({.surface = window->surface()}), "could not find a way to the window: the window is gone");
    }
}

} // namespace
} // namespace keel::gpu
