#pragma once

#include "assets/assimp/read_scene.hpp"

#include <map>

namespace keel::assimp {

/// Reads each picture that a file names or embeds once.
class Textures {
public:
    explicit Textures(const Source& source) : source_(source) {}

    /// No texture, and a warning, if it is missing or of a kind that Keel does not read. Throws if it is damaged.
    Texture named(const std::string& name);

private:
    Texture read(const std::string& name);

    const Source& source_;
    std::map<std::string, Texture> by_name_;
    std::map<std::filesystem::path, Texture> by_file_;
};

/// Whether every pixel is close to grey, as in a height map and never in a normal map.
bool is_grey(const Image& image);

/// `image`, with one channel replaced by `map`, stretched to fit: by its alpha if it has any, or else its green.
Image with_channel(Image image, uint8_t Pixel::* channel, const Image& map);

/// Mask if nearly all of it is wholly clear or wholly solid, and otherwise Blend.
AlphaMode alpha_mode_of(const Image& image);

} // namespace keel::assimp
