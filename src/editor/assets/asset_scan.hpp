#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace keel {

/// An image can serve as a heightmap too; `Heightmap` is for the files that hold nothing else.
enum class AssetKind { Prototype, Model, Image, Heightmap };

/// By its extension.
std::optional<AssetKind> asset_kind_of(const std::filesystem::path& file);

/// A file, or one of the scene's prototypes.
struct AssetEntry {
    AssetKind kind = AssetKind::Model;
    std::string name{};
    std::string folder{};         ///< From the one that was searched, with forward slashes.
    std::filesystem::path file{}; ///< Absolute. Empty for a prototype.

    std::string label() const { return folder.empty() ? name : folder + '/' + name; }
    bool operator==(const AssetEntry&) const = default;
};

struct AssetScanLimits {
    int depth = 8;
    size_t files = 20'000;
    std::chrono::milliseconds time{400};
};

struct AssetScan {
    std::vector<AssetEntry> files; ///< By kind, then folder, then name.
    bool is_complete = true;       ///< False if a limit cut it short.
};

/// Searches the nearest folders first. Skips hidden ones, build trees, levels' data and what cannot be read.
AssetScan scan_assets(const std::filesystem::path& folder, const AssetScanLimits& limits = {});

} // namespace keel
