#pragma once

#include "assets/gltf/document.hpp"

namespace keel::gltf {

/// Where an image's bytes are. Images that agree on it are decoded once.
struct ImageSource {
    std::filesystem::path file{};
    int view = -1;
    int embedded = -1; ///< The image that holds them, from a data URI.

    auto operator<=>(const ImageSource&) const = default;
};

/// A file that is not there gives a warning, and a source with no place at all.
ImageSource find_image(const Document& document, int index, Warnings& warnings);

/// A source with no place gives a magenta checkerboard.
Texture read_texture(const Document& document, const ImageSource& source);

} // namespace keel::gltf
