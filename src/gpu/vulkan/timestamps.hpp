#pragma once

#include "gpu/vulkan/context.hpp"

namespace keel::gpu {

/// The timestamps of one frame.
class Timestamps {
public:
    explicit Timestamps(const Context& context);

    /// Writes one in `commands`. `setup` runs before those, outside any pass, and may be the same buffer.
    /// It stays empty if the queue has no clock, or the frame has too many already.
    Timestamp write(VkCommandBuffer setup, VkCommandBuffer commands);
    /// For its effect on the driver alone. It is left out rather than take the room of those that are read.
    void write_unread(VkCommandBuffer setup, VkCommandBuffer commands);
    /// Fills in those that were written. The frame must have finished.
    void collect();

private:
    const Context& context_;
    uint32_t valid_bits_;
    Owned<VkQueryPool> pool_;
    std::vector<std::shared_ptr<std::optional<double>>> waiting_;
};

} // namespace keel::gpu
