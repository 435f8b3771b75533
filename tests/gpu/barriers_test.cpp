#include "gpu/vulkan/barriers.hpp"

#include "support/rendering.hpp"

#include <array>

namespace keel::gpu {
namespace {

TEST(UseTracker, OnlyARepeatedReadNeedsNoBarrier) {
    constexpr std::array reads{Use::CopySource, Use::DrawInput, Use::Sampled, Use::HostRead};
    constexpr std::array written{Use::CopyTarget, Use::ColorTarget, Use::DepthTarget};
    for (const Use write : written) {
        UseTracker tracker;
        EXPECT_EQ(tracker.use(write), (Transition{Use::None, write}));
        EXPECT_EQ(tracker.use(write), (Transition{write, write}));
        Use last = write;
        for (const Use read : reads) {
            EXPECT_EQ(tracker.use(read), (Transition{last, read}));
            EXPECT_EQ(tracker.use(read), std::nullopt);
            last = read;
        }
        EXPECT_EQ(tracker.use(write), (Transition{last, write}));
    }
}

VkImageMemoryBarrier2 barrier_between(Use before, Use after) {
    ImageResource image(VK_NULL_HANDLE, {1, 1});
    if (before != Use::Acquired) Barriers().use(image, before);
    return Barriers().use(image, after).for_images().at(0);
}

// The validation layer does not see hazards between attachments, so these are spelled out.
TEST(Barriers, AFramesTargetsWaitForTheFrameBefore) {
    const VkImageMemoryBarrier2 depth = barrier_between(Use::DepthTarget, Use::DepthTarget);
    EXPECT_TRUE(depth.srcStageMask & VK_PIPELINE_STAGE_2_LATE_FRAGMENT_TESTS_BIT);
    EXPECT_TRUE(depth.srcAccessMask & VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT);
    EXPECT_TRUE(depth.dstStageMask & VK_PIPELINE_STAGE_2_EARLY_FRAGMENT_TESTS_BIT);
    EXPECT_TRUE(depth.dstAccessMask & VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT);

    const VkImageMemoryBarrier2 color = barrier_between(Use::CopySource, Use::ColorTarget);
    EXPECT_EQ(color.srcStageMask, VK_PIPELINE_STAGE_2_ALL_TRANSFER_BIT);
    EXPECT_EQ(color.srcAccessMask, VK_ACCESS_2_NONE);
    EXPECT_EQ(color.dstStageMask, VK_PIPELINE_STAGE_2_COLOR_ATTACHMENT_OUTPUT_BIT);
    EXPECT_EQ(color.newLayout, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL);
}

TEST(Barriers, ATargetIsVisibleToBothShadersAfterwards) {
    const VkImageMemoryBarrier2 barrier = barrier_between(Use::ColorTarget, Use::Sampled);
    EXPECT_TRUE(barrier.srcAccessMask & VK_ACCESS_2_COLOR_ATTACHMENT_WRITE_BIT);
    EXPECT_EQ(barrier.dstStageMask, VK_PIPELINE_STAGE_2_VERTEX_SHADER_BIT | VK_PIPELINE_STAGE_2_FRAGMENT_SHADER_BIT);
    EXPECT_EQ(barrier.oldLayout, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL);
    EXPECT_EQ(barrier.newLayout, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
}

TEST(Barriers, AWindowsImageChangesLayoutAfterItsSemaphore) {
    const VkImageMemoryBarrier2 barrier = barrier_between(Use::Acquired, Use::CopyTarget);
    EXPECT_EQ(barrier.oldLayout, VK_IMAGE_LAYOUT_UNDEFINED);
    EXPECT_EQ(barrier.srcStageMask, VK_PIPELINE_STAGE_2_ALL_TRANSFER_BIT);
}

TEST(Barriers, ABufferWaitsOnlyOnceItHasBeenUsed) {
    const Context context(std::nullopt);
    MemoryAllocator allocator(context);
    BufferResource buffer(context, allocator, 16, MemoryKind::Buffer);
    EXPECT_EQ(Barriers().use(buffer, Use::CopyTarget).for_buffers().dstStageMask, 0u);
    const VkMemoryBarrier2 barrier = Barriers().use(buffer, Use::DrawInput).for_buffers();
    EXPECT_EQ(barrier.srcAccessMask, VK_ACCESS_2_TRANSFER_WRITE_BIT);
    EXPECT_TRUE(barrier.dstAccessMask & VK_ACCESS_2_INDEX_READ_BIT);
    EXPECT_EQ(Barriers().use(buffer, Use::DrawInput).for_buffers().dstStageMask, 0u);
}

} // namespace
} // namespace keel::gpu
