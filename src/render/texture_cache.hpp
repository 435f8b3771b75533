#pragma once

#include <keel/assets/texture.hpp>

#include "gpu/device.hpp"
#include "render/reloader.hpp"
#include "render/shared_cache.hpp"

#include <optional>

namespace keel {

/// What a shader reads from a texture. Only premultiplied colours filter without a fringe from the clear texels.
enum class TexelAlpha { Straight, Premultiplied };

/// The GPU's copies of textures, with mipmaps.
class TextureCache {
public:
    TextureCache(gpu::Device& device, bool anisotropy);

    /// Uploads `texture` on first use. No texture reads as white.
    void bind(gpu::Pass& pass, uint32_t binding, const Texture& texture, TexelAlpha alpha);
    /// The same with other wraps than the texture's own.
    void bind(gpu::Pass& pass, uint32_t binding, const Texture& texture, const Sampling& sampling, TexelAlpha alpha);
    /// For a texture of numbers and not colours, which is read without decoding sRGB.
    void bind_linear(gpu::Pass& pass, uint32_t binding, const Texture& texture);
    /// Until the next frame begins, `texture` reads as the opaque `picture` is now. Not during a pass.
    void replace(const Texture& texture, const gpu::Image& picture);
    /// Drops what is unused, and undoes every `replace`, so that no frame depends on an earlier one.
    void begin_frame();

    /// What says which pixels a texture has now.
    Reloader& reloader() { return reloader_; }

private:
    /// Each is made when first needed. An opaque image has only the straight one.
    struct Copies {
        const Image* source = nullptr;
        bool opaque = false;
        gpu::Image straight{};
        gpu::Image premultiplied{};
        gpu::Image linear{};
        gpu::Image replacement{};
        std::optional<uint64_t> replaced_in_frame{};
    };

    Copies& copies_of(const Texture& texture);
    const gpu::Image& copy_of(const Texture& texture, TexelAlpha alpha);
    gpu::Sampler sampler_for(const Sampling& sampling) const;
    gpu::Image create(ivec2 size, gpu::Format format = gpu::Format::Rgba8Srgb);
    gpu::Image upload(const Image& image, gpu::Format format = gpu::Format::Rgba8Srgb);

    gpu::Device& device_;
    int anisotropy_;
    gpu::Image white_;
    Reloader reloader_;
    SharedCache<Image, Copies> images_;
    uint64_t frame_ = 0;
};

} // namespace keel
