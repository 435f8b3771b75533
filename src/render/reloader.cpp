#include "render/reloader.hpp"

#include "assets/texture_file.hpp"

#include <algorithm>

namespace keel {

std::shared_ptr<const Image> Reloader::watch(const Texture& texture) {
    const WatchedFile* const file = file_of(texture.image());
    if (file == nullptr) return nullptr;
    auto found = textures_.find(texture.image());
    if (found == textures_.end()) found = textures_.emplace(texture.image(), WatchedTexture{*file}).first;
    return found->second.reloaded;
}

void Reloader::watch(const Shader& shader) {
    const std::shared_ptr<ShaderSource>& source = shader.state()->source;
    if (source->file) shaders_.insert(source);
}

std::vector<std::string> Reloader::poll() {
    std::set<std::string> errors;
    for (const std::weak_ptr<ShaderSource>& watched : shaders_) {
        const std::shared_ptr<ShaderSource> source = watched.lock();
        if (!source) continue;
        source->reload_if_saved();
        errors.insert(source->file->error());
    }
    for (auto& entry : textures_) {
        if (entry.first.expired()) continue;
        WatchedTexture& watched = entry.second;
        watched.file.poll([&](const std::filesystem::path& path) {
            watched.reloaded = std::make_shared<const Image>(load_image(path));
        });
        errors.insert(watched.file.error());
    }
    errors.erase("");
    return {errors.begin(), errors.end()};
}

void Reloader::drop_unused() {
    std::erase_if(textures_, [](const auto& entry) { return entry.first.expired(); });
    std::erase_if(shaders_, [](const auto& source) { return source.expired(); });
}

} // namespace keel
