#include "gpu/vulkan/pipeline_cache.hpp"

#include "core/fail.hpp"
#include "gpu/shaders.hpp"
#include "gpu/vulkan/frame.hpp"

#include <array>

namespace keel::gpu {
namespace {

// The next two types point into themselves, so they stay where they are made.

struct ShaderStages {
    ShaderStages(VkDevice device, const PipelineDescription& description) {
        for (uint32_t id = 0; id < description.constants.size(); ++id) {
            entries.push_back({id, id * uint32_t{sizeof(uint32_t)}, sizeof(uint32_t)});
        }
        constants = {count_of(entries), entries.data(), entries.size() * sizeof(uint32_t),
                     description.constants.data()};
        add(device, VK_SHADER_STAGE_VERTEX_BIT, embedded_shader(description.vertex_shader));
        if (description.fragment_code) {
            add(device, VK_SHADER_STAGE_FRAGMENT_BIT, *description.fragment_code);
        } else if (!description.fragment_shader.empty()) {
            add(device, VK_SHADER_STAGE_FRAGMENT_BIT, embedded_shader(description.fragment_shader));
        }
    }

    void add(VkDevice device, VkShaderStageFlagBits stage, std::span<const uint32_t> code) {
        const VkShaderModuleCreateInfo info{
            .sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .codeSize = code.size_bytes(), .pCode = code.data()};
        modules.push_back(
            create_owned<vkCreateShaderModule, vkDestroyShaderModule, VkShaderModule>(device, info, "load a shader"));
        stages.push_back({.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                          .stage = stage,
                          .module = modules.back().get(),
                          .pName = "main",
                          .pSpecializationInfo = entries.empty() ? nullptr : &constants});
    }

    std::vector<VkSpecializationMapEntry> entries;
    VkSpecializationInfo constants{};
    std::vector<Owned<VkShaderModule>> modules;
    std::vector<VkPipelineShaderStageCreateInfo> stages;
};

struct VertexInput {
    explicit VertexInput(std::span<const VertexStream> streams) {
        for (const VertexStream& stream : streams) {
            const uint32_t binding = count_of(bindings);
            bindings.push_back({binding, stream.stride,
                                stream.per_instance ? VK_VERTEX_INPUT_RATE_INSTANCE : VK_VERTEX_INPUT_RATE_VERTEX});
            for (const VertexAttribute& attribute : stream.attributes) {
                attributes.push_back({attribute.location, binding, to_vulkan(attribute.format), attribute.offset});
            }
        }
        state = {.sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
                 .vertexBindingDescriptionCount = count_of(bindings),
                 .pVertexBindingDescriptions = bindings.data(),
                 .vertexAttributeDescriptionCount = count_of(attributes),
                 .pVertexAttributeDescriptions = attributes.data()};
    }

    std::vector<VkVertexInputBindingDescription> bindings;
    std::vector<VkVertexInputAttributeDescription> attributes;
    VkPipelineVertexInputStateCreateInfo state{};
};

VkPipelineInputAssemblyStateCreateInfo assembly_state(Primitive primitive) {
    VkPrimitiveTopology topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
    if (primitive == Primitive::TriangleStrip) topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP;
    if (primitive == Primitive::Lines) topology = VK_PRIMITIVE_TOPOLOGY_LINE_LIST;
    if (primitive == Primitive::Points) topology = VK_PRIMITIVE_TOPOLOGY_POINT_LIST;
    return {.sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO, .topology = topology};
}

VkPipelineDepthStencilStateCreateInfo depth_state(const PipelineDescription& description) {
    VkCompareOp comparison = VK_COMPARE_OP_ALWAYS;
    if (description.depth_test == DepthTest::NearerOrEqual) comparison = VK_COMPARE_OP_GREATER_OR_EQUAL;
    if (description.depth_test == DepthTest::Equal) comparison = VK_COMPARE_OP_EQUAL;
    return {.sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
            .depthTestEnable = description.depth_test != DepthTest::Off || description.depth_write,
            .depthWriteEnable = description.depth_write,
            .depthCompareOp = comparison};
}

VkPipelineColorBlendAttachmentState blend_state(Blending blending) {
    const bool additive = blending == Blending::Additive;
    const VkBlendFactor behind = additive ? VK_BLEND_FACTOR_ONE : VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;
    return {
        .blendEnable = blending != Blending::Off,
        .srcColorBlendFactor = blending == Blending::Premultiplied ? VK_BLEND_FACTOR_ONE : VK_BLEND_FACTOR_SRC_ALPHA,
        .dstColorBlendFactor = behind,
        .srcAlphaBlendFactor = additive ? VK_BLEND_FACTOR_ZERO : VK_BLEND_FACTOR_ONE,
        .dstAlphaBlendFactor = behind,
        .colorWriteMask =
            VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT | VK_COLOR_COMPONENT_B_BIT | VK_COLOR_COMPONENT_A_BIT};
}

Owned<VkPipeline> create_pipeline(VkDevice device, const PipelineDescription& description, VkPipelineLayout layout) {
    const ShaderStages shaders(device, description);
    const VertexInput input(description.streams);
    const auto assembly = assembly_state(description.primitive);
    const VkPipelineRasterizationStateCreateInfo raster{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1};
    const auto depth = depth_state(description);
    const auto attachment = blend_state(description.blending);
    const VkFormat color_format = to_vulkan(description.target.color);
    const uint32_t color_count = description.target.color == Format::None ? 0 : 1;

    const VkPipelineViewportStateCreateInfo viewport{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, .viewportCount = 1, .scissorCount = 1};
    const VkPipelineMultisampleStateCreateInfo multisample{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
        .rasterizationSamples = static_cast<VkSampleCountFlagBits>(description.target.samples)};
    const VkPipelineColorBlendStateCreateInfo blend{.sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                                                    .attachmentCount = color_count,
                                                    .pAttachments = &attachment};
    constexpr std::array set_by_pass{VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR, VK_DYNAMIC_STATE_FRONT_FACE,
                                     VK_DYNAMIC_STATE_CULL_MODE};
    const VkPipelineDynamicStateCreateInfo dynamic{.sType = VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO,
                                                   .dynamicStateCount = count_of(set_by_pass),
                                                   .pDynamicStates = set_by_pass.data()};
    const VkPipelineRenderingCreateInfo rendering{.sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
                                                  .colorAttachmentCount = color_count,
                                                  .pColorAttachmentFormats = &color_format,
                                                  .depthAttachmentFormat = to_vulkan(description.target.depth)};
    const VkGraphicsPipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                            .pNext = &rendering,
                                            .stageCount = count_of(shaders.stages),
                                            .pStages = shaders.stages.data(),
                                            .pVertexInputState = &input.state,
                                            .pInputAssemblyState = &assembly,
                                            .pViewportState = &viewport,
                                            .pRasterizationState = &raster,
                                            .pMultisampleState = &multisample,
                                            .pDepthStencilState = &depth,
                                            .pColorBlendState = &blend,
                                            .pDynamicState = &dynamic,
                                            .layout = layout};
    VkPipeline pipeline = VK_NULL_HANDLE;
    check(vkCreateGraphicsPipelines(device, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline), "create a pipeline");
    return {pipeline, [device](VkPipeline owned) { vkDestroyPipeline(device, owned, nullptr); }};
}

PipelineLayout create_layout(VkDevice device, const std::vector<Binding>& bindings) {
    if (bindings.size() > max_bindings)
        fail("Device::pipeline: {} bindings are more than {}", bindings.size(), max_bindings);
    std::vector<VkDescriptorSetLayoutBinding> slots;
    slots.reserve(bindings.size());
    for (uint32_t slot = 0; slot < bindings.size(); ++slot) {
        if (bindings[slot] != Binding::Unused)
            slots.push_back({slot, descriptor_type(bindings[slot]), 1, both_shaders});
    }
    const VkDescriptorSetLayoutCreateInfo set_info{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                                   .flags = VK_DESCRIPTOR_SET_LAYOUT_CREATE_PUSH_DESCRIPTOR_BIT_KHR,
                                                   .bindingCount = count_of(slots),
                                                   .pBindings = slots.data()};
    auto set = create_owned<vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout, VkDescriptorSetLayout>(
        device, set_info, "lay out a pipeline's bindings");

    // Every layout has the same range, so push constants survive a change of pipeline.
    const VkPushConstantRange push_range{both_shaders, 0, max_push_bytes};
    const VkPipelineLayoutCreateInfo info{.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                          .setLayoutCount = 1,
                                          .pSetLayouts = set.address(),
                                          .pushConstantRangeCount = 1,
                                          .pPushConstantRanges = &push_range};
    auto handle = create_owned<vkCreatePipelineLayout, vkDestroyPipelineLayout, VkPipelineLayout>(device, info,
                                                                                                  "lay out a pipeline");
    return {bindings, std::move(set), std::move(handle)};
}

} // namespace

VkDescriptorType descriptor_type(Binding binding) {
    return binding == Binding::Uniforms ? VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER : VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
}

Pipeline PipelineCache::get(const PipelineDescription& description) {
    if (!description.fragment_code) return find_or_make(pipelines_, description, description);
    PipelineDescription key = description;
    key.fragment_code = nullptr;
    return find_or_make(by_code_[description.fragment_code], key, description);
}

void PipelineCache::retire_unused(Frame& frame) {
    for (auto entry = by_code_.begin(); entry != by_code_.end();) {
        if (entry->first.expired()) {
            frame.keep(std::make_shared<Pipelines>(std::move(entry->second)));
            entry = by_code_.erase(entry);
        } else {
            ++entry;
        }
    }
}

Pipeline PipelineCache::find_or_make(Pipelines& pipelines, const PipelineDescription& key,
                                     const PipelineDescription& description) {
    auto found = pipelines.find(key);
    if (found == pipelines.end()) {
        const PipelineLayout& layout = layout_for(description.bindings);
        PipelineResource pipeline{&layout, create_pipeline(device_, description, layout.handle.get()),
                                  description.cull};
        found = pipelines.emplace(key, std::move(pipeline)).first;
    }
    return &found->second;
}

const PipelineLayout& PipelineCache::layout_for(const std::vector<Binding>& bindings) {
    auto found = layouts_.find(bindings);
    if (found == layouts_.end()) found = layouts_.emplace(bindings, create_layout(device_, bindings)).first;
    return found->second;
}

} // namespace keel::gpu
