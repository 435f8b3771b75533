#pragma once

#include "assets/shader_state.hpp"

#include <set>

namespace keel {

/// The files behind the textures and shaders that a renderer has drawn with, for as long as those live.
class Reloader {
public:
    /// Watches the texture's file, if it has one. Returns the pixels of its last good save, or null if there was none.
    std::shared_ptr<const Image> watch(const Texture& texture);
    void watch(const Shader& shader);

    /// Reads the files that have been saved. Returns an error for each that is broken now.
    std::vector<std::string> poll();
    void drop_unused();

private:
    struct WatchedTexture {
        WatchedFile file;
        std::shared_ptr<const Image> reloaded{};
    };

    std::map<std::weak_ptr<const Image>, WatchedTexture, std::owner_less<>> textures_;
    std::set<std::weak_ptr<ShaderSource>, std::owner_less<>> shaders_;
};

} // namespace keel
