#include "gpu/device_choice.hpp"
#include "gpu/vulkan/swapchain.hpp"

#include "support/errors.hpp"

namespace keel::gpu {
namespace {

TEST(DeviceChoice, TakesTheBestKindThatMeetsTheNeeds) {
    std::vector<Candidate> candidates{{"software", DeviceKind::Cpu},
                                      {"guest", DeviceKind::Virtual},
                                      {"laptop", DeviceKind::Integrated},
                                      {"card", DeviceKind::Discrete}};
    for (size_t best = candidates.size(); best-- > 0;) {
        EXPECT_EQ(choose_device(candidates), best);
        candidates[best].lacks = "Vulkan 1.3";
    }
    EXPECT_ERROR(choose_device(candidates), "card lacks Vulkan 1.3");
    EXPECT_ERROR(choose_device({}), "apt install mesa-vulkan-drivers");
}

TEST(SurfaceChoice, PrefersAFormatThatThePictureCopiesTo) {
    constexpr VkColorSpaceKHR srgb = VK_COLOR_SPACE_SRGB_NONLINEAR_KHR;
    std::vector<VkSurfaceFormatKHR> offered{{VK_FORMAT_B8G8R8A8_SRGB, VK_COLOR_SPACE_DISPLAY_P3_NONLINEAR_EXT}};
    for (const VkFormat better :
         {VK_FORMAT_A2B10G10R10_UNORM_PACK32, VK_FORMAT_R8G8B8A8_SRGB, VK_FORMAT_B8G8R8A8_UNORM}) {
        offered.push_back({better, srgb});
        EXPECT_EQ(choose_surface_format(offered).format, better);
    }
}

TEST(SurfaceChoice, ColoursAreEncodedExactlyOnce) {
    EXPECT_EQ(choose_delivery(Format::Bgra8Srgb, VK_FORMAT_B8G8R8A8_UNORM, true), Delivery::Copy);
    EXPECT_EQ(choose_delivery(Format::Bgra8Srgb, VK_FORMAT_B8G8R8A8_SRGB, false), Delivery::Blit);
    EXPECT_EQ(choose_delivery(Format::Bgra8Srgb, VK_FORMAT_R8G8B8A8_SRGB, true), Delivery::Blit);
    EXPECT_EQ(choose_delivery(Format::Bgra8Srgb, VK_FORMAT_B8G8R8A8_UNORM, false), Delivery::BlitEncoded);
    EXPECT_EQ(choose_delivery(Format::Bgra8Srgb, VK_FORMAT_R8G8B8A8_UNORM, true), Delivery::BlitEncoded);
}

TEST(SurfaceChoice, TheWindowsSizeWinsIfItHasOne) {
    VkSurfaceCapabilitiesKHR surface{.currentExtent = {0, 0}, .minImageExtent = {1, 1}, .maxImageExtent = {500, 500}};
    EXPECT_EQ(choose_extent(surface, {640, 480}).width, 0u);
    surface.currentExtent = {UINT32_MAX, UINT32_MAX};
    EXPECT_EQ(choose_extent(surface, {640, 480}).width, 500u);
    EXPECT_EQ(choose_extent(surface, {640, 480}).height, 480u);
}

TEST(DriverErrors, NameTheActionAndTheCause) {
    EXPECT_ERROR(check(VK_ERROR_DEVICE_LOST, "finish a frame"), "could not finish a frame: the GPU was lost");
    EXPECT_ERROR(check(VK_ERROR_OUT_OF_DEVICE_MEMORY, "allocate"), "out of memory");
    EXPECT_NO_THROW(check(VK_SUBOPTIMAL_KHR, "show a frame"));
}

} // namespace
} // namespace keel::gpu
