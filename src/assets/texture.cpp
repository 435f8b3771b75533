#include <keel/assets/texture.hpp>

#include "core/fail.hpp"

namespace keel {

Texture::Texture(Image image, Sampling sampling) : sampling_(sampling) {
    if (image.pixels().empty()) fail("Texture: the image is empty");
    image_ = std::make_shared<const Image>(std::move(image));
}

Texture Texture::with(Sampling sampling) const {
    Texture other = *this;
    other.sampling_ = sampling;
    return other;
}

Texture load_texture(const std::filesystem::path& path, Sampling sampling) {
    return {load_image(path), sampling};
}

} // namespace keel
