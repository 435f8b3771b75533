#pragma once

#include "gpu/vulkan/storage.hpp"

#include <map>

namespace keel::gpu {

/// Makes each distinct sampler once.
class SamplerCache {
public:
    explicit SamplerCache(const Context& context) : context_(context) {}

    /// The nearest to `wanted` that the device can use on `image`.
    VkSampler get(const Sampler& wanted, const ImageResource& image);

private:
    const Context& context_;
    std::map<std::pair<Sampler, bool>, Owned<VkSampler>> samplers_;
};

} // namespace keel::gpu
