#include "editor/assets/asset_scan.hpp"

#include <keel/core/files.hpp>
#include <keel/terrain/heightmap.hpp>

#include <algorithm>
#include <deque>
#include <set>
#include <tuple>

namespace keel {
namespace {

bool holds_no_assets(const std::filesystem::path& folder) {
    if (lowercase_extension(folder) == ".data" || folder.filename() == "node_modules") return true;
    std::error_code ignored;
    return std::ranges::any_of(std::initializer_list<const char*>{"CMakeCache.txt", "build.ninja", "CACHEDIR.TAG"},
                               [&](const char* mark) { return std::filesystem::exists(folder / mark, ignored); });
}

class AssetSearch {
public:
    explicit AssetSearch(const AssetScanLimits& limits)
        : limits_(limits), deadline_(std::chrono::steady_clock::now() + limits.time) {}

    AssetScan run(const std::filesystem::path& top) {
        waiting_.push_back({top, "", 0});
        for (; !waiting_.empty() && has_room(); waiting_.pop_front()) list(waiting_.front());
        return std::move(found_);
    }

private:
    struct Folder {
        std::filesystem::path path;
        std::string label;
        int depth;
    };

    bool has_room() {
        if (found_.files.size() < limits_.files && std::chrono::steady_clock::now() < deadline_) return true;
        found_.is_complete = false;
        return false;
    }

    void list(const Folder& folder) {
        if (folder.depth > 0 && holds_no_assets(folder.path)) return;
        std::error_code error;
        // Links may lead to one folder many times.
        if (!visited_.insert(std::filesystem::canonical(folder.path, error)).second) return;
        std::filesystem::directory_iterator entry(folder.path, error);
        for (; !error && entry != std::filesystem::directory_iterator() && has_room(); entry.increment(error)) {
            take(*entry, folder);
        }
    }

    void take(const std::filesystem::directory_entry& entry, const Folder& folder) {
        AssetEntry asset{.name = to_utf8(entry.path().filename()), .folder = folder.label, .file = entry.path()};
        if (asset.name.starts_with('.')) return;
        std::error_code ignored;
        if (entry.is_directory(ignored)) {
            if (folder.depth < limits_.depth) {
                waiting_.push_back({entry.path(), asset.label(), folder.depth + 1});
            } else {
                found_.is_complete = false;
            }
        } else if (const auto kind = asset_kind_of(entry.path()); kind && entry.is_regular_file(ignored)) {
            asset.kind = *kind;
            found_.files.push_back(std::move(asset));
        }
    }

    AssetScanLimits limits_;
    std::chrono::steady_clock::time_point deadline_;
    std::deque<Folder> waiting_;
    std::set<std::filesystem::path> visited_;
    AssetScan found_;
};

} // namespace

std::optional<AssetKind> asset_kind_of(const std::filesystem::path& file) {
    const std::string extension = lowercase_extension(file);
    const auto is_one_of = [&](std::initializer_list<std::string_view> choices) {
        return std::ranges::count(choices, extension) > 0;
    };
    if (is_one_of({".gltf", ".glb", ".obj", ".fbx", ".x"})) return AssetKind::Model;
    if (is_one_of({".png", ".jpg", ".jpeg", ".bmp", ".tga"})) return AssetKind::Image;
    if (is_heightmap_file(file)) return AssetKind::Heightmap;
    return std::nullopt;
}

AssetScan scan_assets(const std::filesystem::path& folder, const AssetScanLimits& limits) {
    AssetScan scan = AssetSearch(limits).run(folder);
    std::ranges::sort(scan.files, {},
                      [](const AssetEntry& asset) { return std::tie(asset.kind, asset.folder, asset.name); });
    return scan;
}

} // namespace keel
