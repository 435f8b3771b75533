#include "assets/gltf/images.hpp"

#include <keel/core/files.hpp>

#include "assets/gltf/container.hpp"
#include "core/fail.hpp"

namespace keel::gltf {
namespace {

Image placeholder_image() {
    constexpr int side = 64;
    constexpr int square = 8;
    constexpr Pixel magenta{255, 0, 255};
    constexpr Pixel purple{96, 0, 96};
    Image image(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) image.at(x, y) = (x / square + y / square) % 2 == 0 ? magenta : purple;
    }
    return image;
}

} // namespace

ImageSource find_image(const Document& document, int index, const std::filesystem::path& model_path,
                       Warnings& warnings) {
    const tinygltf::Image& image = document.images[index];
    if (image.bufferView >= 0) return {.view = image.bufferView};
    if (image.uri.empty()) return {.embedded = index};
    if (image.uri.starts_with("data:")) fail("images[{}] has a data URI that is not a base64 PNG or JPEG", index);

    std::filesystem::path file = resolve_uri(model_path, image.uri);
    std::error_code ignored;
    if (std::filesystem::exists(file, ignored)) return {.file = std::move(file)};
    warnings.insert(fmt::format("its texture {} is missing, and is drawn as a checkerboard", to_utf8(file)));
    return {};
}

Texture read_texture(const Document& document, const ImageSource& source) {
    if (!source.file.empty()) return load_image(source.file);
    if (source.view >= 0) {
        return decode_image(view_bytes(document, source.view),
                            fmt::format("the image in bufferViews[{}]", source.view));
    }
    if (source.embedded >= 0) {
        return decode_image(document.images[source.embedded].image, fmt::format("images[{}]", source.embedded));
    }
    return placeholder_image();
}

} // namespace keel::gltf
