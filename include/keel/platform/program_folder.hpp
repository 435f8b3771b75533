#pragma once

#include <filesystem>

namespace keel {

/// The folder that holds the running program, whatever the working directory and whatever link it was started by.
/// CMake's `keel_add_assets(game assets)` puts a folder there: `program_folder() / "assets/level.json"`.
/// In a macOS app bundle it is the Resources folder. Throws if the system cannot say.
std::filesystem::path program_folder();

} // namespace keel
