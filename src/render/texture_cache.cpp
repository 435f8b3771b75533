#include "render/texture_cache.hpp"

#include <algorithm>
#include <array>

namespace keel {
namespace {

constexpr int full_anisotropy = 16;

gpu::Address to_address(Wrap wrap) {
    if (wrap == Wrap::Clamp) return gpu::Address::Clamp;
    if (wrap == Wrap::Mirror) return gpu::Address::Mirror;
    return gpu::Address::Repeat;
}

bool is_opaque(const Image& image) {
    return std::ranges::all_of(image.pixels(), [](Pixel pixel) { return pixel.a == UINT8_MAX; });
}

/// By alpha, then by sRGB value: that value with its linear light scaled by the alpha.
using ProductTable = std::array<std::array<uint8_t, UINT8_MAX + 1>, UINT8_MAX + 1>;

ProductTable make_product_table() {
    ProductTable table{};
    for (int value = 0; value <= UINT8_MAX; ++value) {
        const float light = srgb_to_linear(static_cast<float>(value) / UINT8_MAX);
        for (int alpha = 0; alpha <= UINT8_MAX; ++alpha) {
            const float encoded = linear_to_srgb(light * static_cast<float>(alpha) / UINT8_MAX);
            table[alpha][value] = static_cast<uint8_t>(std::lround(encoded * UINT8_MAX));
        }
    }
    return table;
}

Image premultiplied(Image image) {
    static const ProductTable products = make_product_table();
    for (Pixel& pixel : image.pixels()) {
        const auto& scaled = products[pixel.a];
        pixel = {scaled[pixel.r], scaled[pixel.g], scaled[pixel.b], pixel.a};
    }
    return image;
}

} // namespace

TextureCache::TextureCache(gpu::Device& device, bool anisotropy)
    : device_(device), anisotropy_(anisotropy ? full_anisotropy : 1), white_(upload(Image(1, 1, {255, 255, 255}))) {}

void TextureCache::bind(gpu::Pass& pass, uint32_t binding, const Texture& texture, TexelAlpha alpha) {
    bind(pass, binding, texture, texture.sampling(), alpha);
}

void TextureCache::bind(gpu::Pass& pass, uint32_t binding, const Texture& texture, const Sampling& sampling,
                        TexelAlpha alpha) {
    if (!texture) {
        pass.set_texture(binding, white_);
        return;
    }
    pass.set_texture(binding, copy_of(texture, alpha), sampler_for(sampling));
}

void TextureCache::bind_linear(gpu::Pass& pass, uint32_t binding, const Texture& texture) {
    // A picture that a view has drawn is linear light once it is decoded.
    if (!texture || copies_of(texture).replaced_in_frame == frame_) {
        bind(pass, binding, texture, TexelAlpha::Straight);
        return;
    }
    Copies& copies = copies_of(texture);
    if (!copies.linear) copies.linear = upload(*copies.source, gpu::Format::Rgba8);
    pass.set_texture(binding, copies.linear, sampler_for(texture.sampling()));
}

gpu::Sampler TextureCache::sampler_for(const Sampling& sampling) const {
    return {.smooth = sampling.filter == Filter::Smooth,
            .mipmaps = sampling.mipmaps,
            .address_u = to_address(sampling.wrap_u),
            .address_v = to_address(sampling.wrap_v),
            .anisotropy = anisotropy_};
}

void TextureCache::replace(const Texture& texture, const gpu::Image& picture) {
    Copies& copies = copies_of(texture);
    if (!copies.replacement) copies.replacement = create(picture.size());
    device_.copy(picture, copies.replacement);
    device_.generate_mipmaps(copies.replacement);
    copies.replaced_in_frame = frame_;
}

void TextureCache::begin_frame() {
    reloader_.drop_unused();
    images_.drop_unused();
    ++frame_;
}

TextureCache::Copies& TextureCache::copies_of(const Texture& texture) {
    const std::shared_ptr<const Image> reloaded = reloader_.watch(texture);
    const std::shared_ptr<const Image>& image = reloaded ? reloaded : texture.image();
    return images_.get(image, [&] { return Copies{.source = image.get(), .opaque = is_opaque(*image)}; });
}

const gpu::Image& TextureCache::copy_of(const Texture& texture, TexelAlpha alpha) {
    Copies& copies = copies_of(texture);
    const Image& image = *copies.source;
    if (copies.replaced_in_frame == frame_) return copies.replacement;
    if (alpha == TexelAlpha::Straight || copies.opaque) {
        if (!copies.straight) copies.straight = upload(image);
        return copies.straight;
    }
    if (!copies.premultiplied) copies.premultiplied = upload(premultiplied(image));
    return copies.premultiplied;
}

gpu::Image TextureCache::create(ivec2 size, gpu::Format format) {
    return device_.create_image({.size = size, .format = format, .mipmaps = true});
}

gpu::Image TextureCache::upload(const Image& image, gpu::Format format) {
    gpu::Image copy = create(image.size(), format);
    device_.upload(copy, std::as_bytes(image.pixels()));
    device_.generate_mipmaps(copy);
    return copy;
}

} // namespace keel
