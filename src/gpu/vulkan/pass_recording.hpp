#pragma once

#include "gpu/vulkan/frame.hpp"
#include "gpu/vulkan/pipeline_cache.hpp"
#include "gpu/vulkan/sampler_cache.hpp"

#include <array>

namespace keel::gpu {

/// What stands behind a `Pass`.
struct PassRecording {
    void begin();
    /// Also puts the barriers for everything that the pass used before it.
    void end();

    VkBuffer read(Slice slice);
    VkImageView read(const Image& image);
    void flush_descriptors();
    /// Has `record` write the call, whole or as runs of its instances.
    void record_draw(Pass::Draw call, FunctionRef<void(const Pass::Draw&)> record);
    const PipelineLayout& layout() const;
    ivec2 size() const { return (targets.color ? targets.color : targets.depth).size(); }
    Rectangle area() const { return targets.area.value_or(Rectangle{.size = size()}); }

    const Context& context;
    SamplerCache& samplers;
    Frame& frame;
    const Targets& targets;
    uint64_t number; ///< Counts from 1.

    VkCommandBuffer setup = VK_NULL_HANDLE;
    VkCommandBuffer commands = VK_NULL_HANDLE;
    Pipeline pipeline = nullptr;
    std::optional<bool> mirrored{};
    std::optional<Cull> cull{};
    std::array<VkDescriptorBufferInfo, max_bindings> uniforms{};
    std::array<VkDescriptorImageInfo, max_bindings> textures{};
    bool descriptors_changed = true;
    uint64_t vertices_held = 0; ///< Since a software driver was last made to start on its pixels.
    std::vector<BufferResource*> buffers_read{};
    std::vector<ImageResource*> images_read{};
};

} // namespace keel::gpu
