#pragma once

#include <keel/scene/scene.hpp>

#include <filesystem>
#include <functional>

namespace keel {

/// The format that `save_level` writes. Every earlier one loads.
inline constexpr int level_version = 1;

struct LevelOptions {
    /// Told now and then how far the work has got, from 0 to 1.
    std::function<void(float)> progress{};
};

/// Writes the scene, its environment and its prototypes as JSON, with any bulk data in a folder beside it.
/// If it throws or is killed, the level that was there still opens whole. The same scene gives the same bytes.
/// Throws for an attachment whose type has not been declared: see <keel/gameplay/components.hpp>.
void save_level(const Scene& scene, const std::filesystem::path& path, const LevelOptions& options = {});

/// Adds a level's nodes to the scene, and returns the top ones. Its environment replaces the scene's, and its
/// prototypes replace those of the same names. A missing model or texture becomes a placeholder, with a warning.
/// Throws for any other fault, naming the file, the line and what was expected; the scene is then unchanged.
std::vector<Node> load_level(Scene& scene, const std::filesystem::path& path, const LevelOptions& options = {});

} // namespace keel
