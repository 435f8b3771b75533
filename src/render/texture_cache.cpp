#include "render/texture_cache.hpp"

namespace keel {
namespace {

constexpr int full_anisotropy = 16;

gpu::Address to_address(Wrap wrap) {
    if (wrap == Wrap::Clamp) return gpu::Address::Clamp;
    if (wrap == Wrap::Mirror) return gpu::Address::Mirror;
    return gpu::Address::Repeat;
}

} // namespace

TextureCache::TextureCache(gpu::Device& device, bool anisotropy)
    : device_(device), anisotropy_(anisotropy ? full_anisotropy : 1), white_(upload(Image(1, 1, {255, 255, 255}))) {}

void TextureCache::bind(gpu::Pass& pass, uint32_t binding, const Texture& texture) {
    if (!texture) {
        pass.set_texture(binding, white_);
        return;
    }
    const Sampling& sampling = texture.sampling();
    pass.set_texture(binding, images_.get(texture.image(), [&] { return upload(*texture.image()); }),
                     {.smooth = sampling.filter == Filter::Smooth,
                      .mipmaps = sampling.mipmaps,
                      .address_u = to_address(sampling.wrap_u),
                      .address_v = to_address(sampling.wrap_v),
                      .anisotropy = anisotropy_});
}

gpu::Image TextureCache::upload(const Image& image) {
    gpu::Image copy = device_.create_image({.size = image.size(), .format = gpu::Format::Rgba8Srgb, .mipmaps = true});
    device_.upload(copy, std::as_bytes(image.pixels()));
    device_.generate_mipmaps(copy);
    return copy;
}

} // namespace keel
