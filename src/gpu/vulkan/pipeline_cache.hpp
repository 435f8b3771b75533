#pragma once

#include "gpu/vulkan/context.hpp"

#include <map>

namespace keel::gpu {

class Frame;

inline constexpr VkShaderStageFlags both_shaders = VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT;

VkDescriptorType descriptor_type(Binding binding);

struct PipelineLayout {
    std::vector<Binding> bindings;
    Owned<VkDescriptorSetLayout> set;
    Owned<VkPipelineLayout> handle;
};

struct PipelineResource {
    const PipelineLayout* layout;
    Owned<VkPipeline> handle;
    Cull cull;
};

/// Makes each distinct pipeline once.
class PipelineCache {
public:
    explicit PipelineCache(const Context& context) : device_(context.device()) {}

    Pipeline get(const PipelineDescription& description);
    /// Hands the pipelines whose `fragment_code` is gone to `frame`, which frees them when it has finished.
    void retire_unused(Frame& frame);

private:
    using Pipelines = std::map<PipelineDescription, PipelineResource>;

    Pipeline find_or_make(Pipelines& pipelines, const PipelineDescription& key, const PipelineDescription& description);
    const PipelineLayout& layout_for(const std::vector<Binding>& bindings);

    VkDevice device_;
    std::map<std::vector<Binding>, PipelineLayout> layouts_;
    Pipelines pipelines_;
    std::map<std::weak_ptr<const std::vector<uint32_t>>, Pipelines, std::owner_less<>> by_code_;
};

} // namespace keel::gpu
