#include "gpu/vulkan/sampler_cache.hpp"

namespace keel::gpu {
namespace {

VkSamplerAddressMode address_mode(Address address) {
    if (address == Address::Clamp) return VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
    if (address == Address::Mirror) return VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT;
    return VK_SAMPLER_ADDRESS_MODE_REPEAT;
}

Owned<VkSampler> create_sampler(const Context& context, const Sampler& sampler, bool filterable) {
    // Comparisons may be filtered even where the depths themselves may not.
    const bool smooth = sampler.smooth && (filterable || sampler.compare);
    const VkFilter filter = smooth ? VK_FILTER_LINEAR : VK_FILTER_NEAREST;
    const int anisotropy =
        smooth && sampler.mipmaps ? std::clamp(sampler.anisotropy, 1, context.info.max_anisotropy) : 1;
    const VkSamplerCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
        .magFilter = filter,
        .minFilter = filter,
        .mipmapMode = smooth && sampler.mipmaps ? VK_SAMPLER_MIPMAP_MODE_LINEAR : VK_SAMPLER_MIPMAP_MODE_NEAREST,
        .addressModeU = address_mode(sampler.address_u),
        .addressModeV = address_mode(sampler.address_v),
        .anisotropyEnable = anisotropy > 1,
        .maxAnisotropy = static_cast<float>(anisotropy),
        .compareEnable = sampler.compare,
        .compareOp = VK_COMPARE_OP_GREATER_OR_EQUAL,
        .maxLod = sampler.mipmaps ? VK_LOD_CLAMP_NONE : 0};
    return create_owned<vkCreateSampler, vkDestroySampler, VkSampler>(context.device(), info, "create a sampler");
}

} // namespace

VkSampler SamplerCache::get(const Sampler& wanted, const ImageResource& image) {
    Owned<VkSampler>& sampler = samplers_[{wanted, image.filterable}];
    if (sampler.get() == VK_NULL_HANDLE) sampler = create_sampler(context_, wanted, image.filterable);
    return sampler.get();
}

} // namespace keel::gpu
