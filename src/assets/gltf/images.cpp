#include "assets/gltf/images.hpp"

#include <keel/core/files.hpp>

#include "assets/gltf/uri.hpp"
#include "assets/placeholder_image.hpp"
#include "core/fail.hpp"

namespace keel::gltf {

ImageSource find_image(const Document& document, int index, Warnings& warnings) {
    const Json& image = document.images[index];
    if (const int view = image["bufferView"].index(document.views); view >= 0) return {.view = view};
    const std::string_view uri = image["uri"].required().text();
    if (uri.empty() || is_data_uri(uri)) return {.embedded = index};

    std::filesystem::path file = resolve_uri(document.path, uri);
    std::error_code ignored;
    if (std::filesystem::exists(file, ignored)) return {.file = std::move(file)};
    warnings.insert(fmt::format("its texture {} is missing, and is drawn as a checkerboard", to_utf8(file)));
    return {};
}

Texture read_texture(const Document& document, const ImageSource& source) {
    if (!source.file.empty()) return load_image(source.file);
    if (source.view >= 0) {
        return decode_image(document.buffers.view(source.view).bytes,
                            fmt::format("the image in bufferViews[{}]", source.view));
    }
    if (source.embedded >= 0) {
        const auto bytes = decode_data_uri(document.images[source.embedded]["uri"].text());
        if (!bytes) fail("images[{}] has a data URI that is damaged or not base64", source.embedded);
        return decode_image(*bytes, fmt::format("images[{}]", source.embedded));
    }
    return placeholder_image();
}

} // namespace keel::gltf
