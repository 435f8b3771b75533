#include "commands.hpp"
#include "input_file.hpp"
#include "lighting.hpp"

#include <keel/core/error.hpp>
#include <keel/core/files.hpp>
#include <keel/core/log.hpp>
#include <keel/level/level_file.hpp>
#include <keel/level/level_info.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace keel::cli {
namespace {

/// Keeps the things that are added to a level out of each other's way.
class Layout {
public:
    void reserve(const Box& bounds) {
        if (bounds.is_empty()) return;
        taken_.push_back(bounds);
        all_.include(bounds);
    }

    /// Leaves the node where it is if there is room, and otherwise moves it along +X, past all the others.
    Box place(Node node, Box bounds) {
        constexpr float gap_share = 0.1f;
        if (bounds.is_empty()) return bounds;
        if (std::ranges::any_of(taken_, [&](const Box& other) { return overlaps(bounds, other); })) {
            const vec3 offset(all_.max.x - bounds.min.x + glm::length(bounds.size()) * gap_share, 0, 0);
            node.move(offset);
            bounds = {bounds.min + offset, bounds.max + offset};
        }
        reserve(bounds);
        return bounds;
    }

private:
    std::vector<Box> taken_;
    Box all_;
};

class LevelMaker {
public:
    explicit LevelMaker(const ImportRequest& request) : request_(request) {}

    const Scene& scene() const { return scene_; }

    void add_level(const std::filesystem::path& file) {
        Box bounds;
        for (const Node top : load_level(scene_, file)) bounds.include(top.world_bounds());
        terrains_.reserve(bounds);
        models_.reserve(bounds);
        has_environment_ = true;
    }

    void add_heightmap(const std::filesystem::path& file) {
        const Terrain terrain = load_terrain(file, request_.terrain);
        const Node node = scene_.add(terrain).set_name(to_utf8(file.stem()));
        if (!request_.keep_places) terrains_.place(node, terrain.bounds());
        has_environment_ = true;
    }

    void add_model(const std::filesystem::path& file) {
        const auto [model, bounds] = load_measured_model(file, {});
        const Node node = scene_.add(model);
        if (!request_.keep_places) lift_out_of_ground(node, models_.place(node, bounds));
        if (model.lights.empty() || has_environment_) return;
        scene_.environment() = around_own_lights(model, bounds);
        has_environment_ = true;
    }

private:
    void lift_out_of_ground(Node node, const Box& bounds) const {
        if (bounds.is_empty()) return;
        const std::optional<float> ground = scene_.ground_height(bounds.center().x, bounds.center().z);
        if (ground > bounds.min.y) node.move({0, *ground - bounds.min.y, 0});
    }

    const ImportRequest& request_;
    Scene scene_;
    Layout terrains_;
    Layout models_;
    bool has_environment_ = false;
};

std::vector<std::filesystem::path> files_of_kind(const ImportRequest& request, FileKind kind) {
    std::vector<std::filesystem::path> files = request.files;
    std::erase_if(files, [kind](const std::filesystem::path& file) { return kind_of(file) != kind; });
    return files;
}

/// Returns whether there is a level to replace. Throws if there is some other file.
bool holds_a_level(const std::filesystem::path& output) {
    std::error_code error;
    if (std::filesystem::file_size(output, error) == 0 || error) return false;
    try {
        read_level_info(output);
    } catch (const Error& fault) {
        throw Error(fmt::format("{} (so it was not replaced)", fault.what()));
    }
    return true;
}

/// Saving spares the bulk data of every level beside the one saved, so a copy of the text is a whole backup.
void replace_level(const Scene& scene, const std::filesystem::path& output) {
    namespace fs = std::filesystem;
    const fs::path level = fs::is_symlink(output) ? fs::canonical(output) : output;
    const fs::path backup = fs::path(level).concat(".bak");
    // An earlier backup stays until the level has really changed.
    const fs::path pending = fs::path(level).concat(".bak.new");
    const std::vector<uint8_t> before = read_file(level);
    write_file(pending, before);
    try {
        save_level(scene, level);
    } catch (...) {
        fs::remove(pending);
        throw;
    }
    if (read_file(level) == before) {
        fs::remove(pending);
        return;
    }
    fs::rename(pending, backup);
    log_warning(fmt::format("{}: the level that was there is now {}", to_utf8(output), to_utf8(backup)));
}

} // namespace

void run_import(const ImportRequest& request) {
    check_output_folder(request.output);
    const std::vector<std::filesystem::path> heightmaps = files_of_kind(request, FileKind::Heightmap);
    const bool replaces = holds_a_level(request.output);

    LevelMaker maker(request);
    for (const std::filesystem::path& file : files_of_kind(request, FileKind::Level)) maker.add_level(file);
    for (const std::filesystem::path& file : heightmaps) maker.add_heightmap(file);
    for (const std::filesystem::path& file : files_of_kind(request, FileKind::Model)) maker.add_model(file);
    if (heightmaps.empty()) refuse_heightmap_options(request.terrain);

    if (replaces) {
        replace_level(maker.scene(), request.output);
    } else {
        save_level(maker.scene(), request.output);
    }
}

} // namespace keel::cli
