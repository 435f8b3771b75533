#pragma once

#include <keel/assets/texture.hpp>

#include "gpu/device.hpp"
#include "render/shared_cache.hpp"

namespace keel {

/// The GPU's copies of textures, in sRGB with mipmaps.
class TextureCache {
public:
    TextureCache(gpu::Device& device, bool anisotropy);

    /// Uploads `texture` on first use. No texture reads as white.
    void bind(gpu::Pass& pass, uint32_t binding, const Texture& texture);
    void drop_unused() { images_.drop_unused(); }

private:
    gpu::Image upload(const Image& image);

    gpu::Device& device_;
    int anisotropy_;
    gpu::Image white_;
    SharedCache<Image, gpu::Image> images_;
};

} // namespace keel
