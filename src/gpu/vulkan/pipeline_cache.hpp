#pragma once

#include "gpu/vulkan/context.hpp"

#include <map>

namespace keel::gpu {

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

private:
    const PipelineLayout& layout_for(const std::vector<Binding>& bindings);

    VkDevice device_;
    std::map<std::vector<Binding>, PipelineLayout> layouts_;
    std::map<PipelineDescription, PipelineResource> pipelines_;
};

} // namespace keel::gpu
