#include "assets/assimp/textures.hpp"

#include <keel/core/files.hpp>

#include "core/fail.hpp"

#include <algorithm>

namespace keel::assimp {
namespace {

bool is_unread_picture(const std::string& name) {
    const std::string extension = lowercase_extension(path_from_utf8(name));
    constexpr std::string_view kinds[] = {".dds", ".exr", ".gif", ".hdr", ".psd", ".tif", ".tiff", ".webp"};
    return std::ranges::count(kinds, extension) > 0;
}

} // namespace

Texture Textures::named(const std::string& name) {
    const auto known = by_name_.find(name);
    return known != by_name_.end() ? known->second : by_name_[name] = read(name);
}

Texture Textures::read(const std::string& name) {
    const aiTexture* embedded = source_.scene->GetEmbeddedTexture(name.c_str());
    // With no height, the width counts the bytes of a picture file.
    const bool is_embedded = embedded && embedded->mHeight == 0 && embedded->mWidth > 0;
    const std::string full_name = is_embedded ? embedded->mFilename.C_Str() : name;
    if (is_unread_picture(full_name)) {
        source_.warnings.insert(fmt::format("its texture {} is not a PNG, JPEG, BMP or TGA image", full_name));
        return {};
    }
    if (is_embedded) {
        return decode_image({reinterpret_cast<const uint8_t*>(embedded->pcData), embedded->mWidth},
                            fmt::format("its embedded texture {}", full_name));
    }
    const std::optional<std::filesystem::path> file = source_.files.find(name);
    if (!file) {
        source_.warnings.insert(fmt::format("its texture {} is missing", name));
        return {};
    }
    Texture& texture = by_file_[*file];
    if (!texture) texture = load_image(*file);
    return texture;
}

bool is_grey(const Image& image) {
    constexpr int slight_tint = 32;
    return std::ranges::all_of(image.pixels(), [](Pixel pixel) { return std::abs(pixel.b - pixel.r) < slight_tint; });
}

Image with_channel(Image image, uint8_t Pixel::* channel, const Image& map) {
    const bool has_alpha = std::ranges::any_of(map.pixels(), [](Pixel pixel) { return pixel.a != Pixel().a; });
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const Pixel from = map.at(x * map.width() / image.width(), y * map.height() / image.height());
            image.at(x, y).*channel = has_alpha ? from.a : from.g;
        }
    }
    return image;
}

AlphaMode alpha_mode_of(const Image& image) {
    constexpr int nearly_clear = 16;
    constexpr int nearly_solid = 240;
    constexpr int pixels_per_soft_edge = 10;
    const auto between = std::ranges::count_if(
        image.pixels(), [](Pixel pixel) { return pixel.a > nearly_clear && pixel.a < nearly_solid; });
    return between * pixels_per_soft_edge < std::ssize(image.pixels()) ? AlphaMode::Mask : AlphaMode::Blend;
}

} // namespace keel::assimp
