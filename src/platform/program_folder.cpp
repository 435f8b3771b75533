#include <keel/platform/program_folder.hpp>

#include "core/fail.hpp"

#include <keel/core/files.hpp>

#include <SDL.h>

#include <memory>

namespace keel {

std::filesystem::path program_folder() {
    const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetBasePath(), &SDL_free);
    if (!folder) fail("program_folder: {}", SDL_GetError());
    // SDL's answer ends in a separator.
    return path_from_utf8(folder.get()).parent_path();
}

} // namespace keel
