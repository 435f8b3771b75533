#include "gpu/vulkan/timestamps.hpp"

#include <limits>

namespace keel::gpu {
namespace {

constexpr uint32_t max_timestamps = 1024;

uint32_t timestamp_bits_of(const Context& context) {
    const auto families = list_of<VkQueueFamilyProperties>(vkGetPhysicalDeviceQueueFamilyProperties, context.physical);
    return families[context.queue_family].timestampValidBits;
}

} // namespace

Timestamps::Timestamps(const Context& context) : context_(context), valid_bits_(timestamp_bits_of(context)) {}

Timestamp Timestamps::write(VkCommandBuffer setup, VkCommandBuffer commands) {
    auto result = std::make_shared<std::optional<double>>();
    if (valid_bits_ == 0 || waiting_.size() == max_timestamps) return result;
    if (pool_.get() == VK_NULL_HANDLE) {
        const VkQueryPoolCreateInfo info{.sType = VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO,
                                         .queryType = VK_QUERY_TYPE_TIMESTAMP,
                                         .queryCount = max_timestamps};
        pool_ = create_owned<vkCreateQueryPool, vkDestroyQueryPool, VkQueryPool>(context_.device(), info,
                                                                                 "create timestamps");
    }
    vkCmdResetQueryPool(setup, pool_.get(), count_of(waiting_), 1);
    vkCmdWriteTimestamp2(commands, VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT, pool_.get(), count_of(waiting_));
    waiting_.push_back(result);
    return result;
}

void Timestamps::write_unread(VkCommandBuffer setup, VkCommandBuffer commands) {
    if (waiting_.size() < max_timestamps / 2) write(setup, commands);
}

void Timestamps::collect() {
    const auto written = std::exchange(waiting_, {});
    if (written.empty()) return;
    std::vector<uint64_t> ticks(written.size());
    check(vkGetQueryPoolResults(context_.device(), pool_.get(), 0, count_of(ticks), ticks.size() * sizeof(uint64_t),
                                ticks.data(), sizeof(uint64_t), VK_QUERY_RESULT_64_BIT | VK_QUERY_RESULT_WAIT_BIT),
          "read timestamps");
    // A counter with few bits may wrap within the frame.
    const uint64_t mask = ~uint64_t{0} >> (std::numeric_limits<uint64_t>::digits - valid_bits_);
    const double tick_ms = context_.limits.timestampPeriod * 1e-6;
    const double start_ms = static_cast<double>(ticks[0]) * tick_ms;
    for (size_t index = 0; index < ticks.size(); ++index) {
        *written[index] = start_ms + static_cast<double>((ticks[index] - ticks[0]) & mask) * tick_ms;
    }
}

} // namespace keel::gpu
