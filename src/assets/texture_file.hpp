#pragma once

#include <keel/assets/texture.hpp>

#include "assets/watched_file.hpp"

#include <memory>

namespace keel {

/// Where `load_texture` read an image. It rides along as the shared pointer's deleter, so that a Texture stays a small
/// immutable value.
struct TextureFile {
    WatchedFile file;

    void operator()(const Image* image) const { delete image; }
};

/// The checkerboard, in place of a file that cannot be read. It is watched and saved as that file.
Texture placeholder_texture(const std::filesystem::path& path);

/// Null for an image that came from no file.
inline const WatchedFile* file_of(const std::shared_ptr<const Image>& image) {
    const TextureFile* const source = std::get_deleter<TextureFile>(image);
    return source != nullptr ? &source->file : nullptr;
}

} // namespace keel
