#include <keel/assets/texture.hpp>

#include "assets/placeholder_image.hpp"
#include "assets/texture_file.hpp"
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
    TextureFile source{WatchedFile(path)};
    Texture texture = Texture().with(sampling);
    texture.image_ = {new Image(load_image(path)), std::move(source)};
    return texture;
}

Texture placeholder_texture(const std::filesystem::path& path) {
    Texture texture;
    // No public constructor takes a shared image. The texture itself is not const.
    const_cast<std::shared_ptr<const Image>&>(texture.image()) = {new Image(placeholder_image()),
                                                                  TextureFile{WatchedFile(path)}};
    return texture;
}

} // namespace keel
