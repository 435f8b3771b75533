#pragma once

#include <keel/assets/image.hpp>

#include "assets/watched_file.hpp"

#include <memory>

namespace keel {

/// Where `load_texture` read an image. It rides along as the shared pointer's deleter, so that a Texture stays a small
/// immutable value.
struct TextureFile {
    WatchedFile file;

    void operator()(const Image* image) const { delete image; }
};

/// Null for an image that came from no file.
inline const WatchedFile* file_of(const std::shared_ptr<const Image>& image) {
    const TextureFile* const source = std::get_deleter<TextureFile>(image);
    return source != nullptr ? &source->file : nullptr;
}

} // namespace keel
