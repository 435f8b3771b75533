#include "commands.hpp"
#include "input_file.hpp"
#include "survey.hpp"

#include <keel/core/files.hpp>
#include <keel/level/level_file.hpp>
#include <keel/terrain/heightmap.hpp>

#include <fmt/core.h>

#include <array>
#include <set>

namespace keel::cli {
namespace {

std::string to_json(vec3 vector) {
    return fmt::format("[{}, {}, {}]", vector.x, vector.y, vector.z);
}

std::string to_json(const Box& box) {
    return box.is_empty() ? "null" : fmt::format(R"({{"min": {}, "max": {}}})", to_json(box.min), to_json(box.max));
}

std::string to_json_text(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        const bool is_plain = static_cast<unsigned char>(letter) >= ' ' && letter != '"' && letter != '\\';
        quoted += is_plain ? std::string(1, letter) : fmt::format("\\u{:04x}", static_cast<int>(letter));
    }
    return quoted + '"';
}

/// One of a model's clips, skins, lights or cameras, in both forms.
struct Listed {
    std::string json;
    std::string text;
};

Listed describe(const Model&, const Clip& clip) {
    const std::string name = to_json_text(clip.name());
    return {fmt::format(R"("name": {}, "duration": {}, "tracks": {})", name, clip.duration(), clip.tracks().size()),
            fmt::format("clip       {}, {:g} s", name, clip.duration())};
}

Listed describe(const Model&, const ModelSkin& skin) {
    return {fmt::format(R"("joints": {})", skin.joints.size()),
            fmt::format("skin       {} joints", skin.joints.size())};
}

Listed describe(const Model& model, const ModelLight& light) {
    constexpr std::array kinds{"directional", "point", "spot"};
    const char* const kind = kinds[static_cast<size_t>(light.kind)];
    const std::string node = to_json_text(model.nodes[light.node].name);
    return {fmt::format(R"("node": {}, "kind": "{}", "intensity": {})", node, kind, light.intensity),
            fmt::format("light      {}, {}, intensity {:g}", node, kind, light.intensity)};
}

Listed describe(const Model& model, const ModelCamera& camera) {
    const char* const projection = camera.lens.projection == Projection::Perspective ? "perspective" : "orthographic";
    const std::string node = to_json_text(model.nodes[camera.node].name);
    return {fmt::format(R"("node": {}, "projection": "{}")", node, projection),
            fmt::format("camera     {}, {}", node, projection)};
}

/// As a further member of a JSON object, or a line for each.
template <class Item>
std::string list(const Model& model, const char* name, const std::vector<Item>& items, bool json) {
    std::string all;
    for (const Item& item : items) {
        const Listed listed = describe(model, item);
        all += json ? fmt::format("{}{{{}}}", all.empty() ? "" : ", ", listed.json) : listed.text + '\n';
    }
    return json ? fmt::format(R"(, "{}": [{}])", name, all) : all;
}

size_t count_textures(const Model& model) {
    std::set<const Image*> images;
    for (const ModelNode& node : model.nodes) {
        const Material& material = node.material;
        for (const Texture* texture :
             {&material.texture, &material.metal_rough_map.texture, &material.normal_map.texture,
              &material.occlusion_map.texture, &material.emissive_map.texture}) {
            if (*texture) images.insert(texture->image().get());
        }
    }
    return images.size();
}

void print_bounds(const Box& bounds) {
    if (bounds.is_empty()) return;
    fmt::print("min        {:g}, {:g}, {:g}\n", bounds.min.x, bounds.min.y, bounds.min.z);
    fmt::print("max        {:g}, {:g}, {:g}\n", bounds.max.x, bounds.max.y, bounds.max.z);
    fmt::print("size       {:g} x {:g} x {:g} m\n", bounds.size().x, bounds.size().y, bounds.size().z);
}

void describe_model(const MeasuredModel& measured, bool json) {
    const auto& [model, bounds] = measured;
    std::set<const MeshData*> meshes;
    for (const ModelNode& node : model.nodes) {
        if (node.mesh) meshes.insert(node.mesh.data().get());
    }
    const std::string lists = list(model, "clips", model.clips, json) + list(model, "skins", model.skins, json) +
                              list(model, "lights", model.lights, json) + list(model, "cameras", model.cameras, json);
    if (json) {
        fmt::print(R"({{"kind": "model", "nodes": {}, "meshes": {}, "textures": {}, "triangles": {}, "bounds": {}{}}})"
                   "\n",
                   model.nodes.size(), meshes.size(), count_textures(model), model.triangle_count(), to_json(bounds),
                   lists);
        return;
    }
    fmt::print("kind       model\nnodes      {}\nmeshes     {}\ntextures   {}\ntriangles  {}\n{}", model.nodes.size(),
               meshes.size(), count_textures(model), model.triangle_count(), lists);
    print_bounds(bounds);
}

/// Relative to the level's folder. As the items of a JSON list, or a line for each.
std::string list_files(const std::filesystem::path& level, const std::vector<std::filesystem::path>& files,
                       const char* label, bool json) {
    const std::filesystem::path folder = std::filesystem::canonical(level).parent_path();
    std::string all;
    for (const std::filesystem::path& file : files) {
        const std::string name = to_utf8(file.lexically_proximate(folder));
        all += json ? (all.empty() ? "" : ", ") + to_json_text(name) : fmt::format("{:<11}{}\n", label, name);
    }
    return all;
}

void describe_level(const std::filesystem::path& file, bool json) {
    const LevelInfo info = read_level_info(file);
    Scene scene;
    const Extent extent = measure_level(load_level(scene, file), file);
    std::vector<std::filesystem::path> missing = info.files;
    std::erase_if(missing, [](const std::filesystem::path& used) {
        std::error_code ignored;
        return std::filesystem::exists(used, ignored);
    });
    const std::string files = list_files(file, info.files, "file", json);
    const std::string missing_files = list_files(file, missing, "missing", json);
    if (json) {
        fmt::print(R"({{"kind": "level", "version": {}, "nodes": {}, "triangles": {}, "bounds": {}, "files": [{}], )"
                   R"("missing": [{}]}})"
                   "\n",
                   info.version, scene.node_count(), extent.triangles, to_json(extent.bounds), files, missing_files);
        return;
    }
    fmt::print("kind       level\nversion    {}\nnodes      {}\ntriangles  {}\n{}{}", info.version, scene.node_count(),
               extent.triangles, files, missing_files);
    print_bounds(extent.bounds);
}

std::string to_json(const std::optional<HeightmapCell>& cell) {
    if (!cell) return "null";
    return fmt::format(R"({{"stored": [{}, {}], "unit": "{}", "metres": [{}, {}]}})", cell->stored.x, cell->stored.y,
                       cell->unit, cell->metres.x, cell->metres.y);
}

void describe_heightmap(const Heightmap& map, bool json) {
    if (json) {
        fmt::print(R"({{"kind": "heightmap", "format": "{}", "width": {}, "height": {}, "min": {}, "max": {}, )"
                   R"("mean": {}, "no_data": {}, "no_data_value": {}, "cell_size": {}}})"
                   "\n",
                   map.format, map.size.x, map.size.y, map.min, map.max, map.mean, map.no_data,
                   map.no_data_value ? fmt::format("{}", *map.no_data_value) : "null", to_json(map.cell));
        return;
    }
    fmt::print("kind       heightmap\nformat     {}\nsize       {} x {} samples\n", map.format, map.size.x, map.size.y);
    if (map.cell) fmt::print("cell       {:g} x {:g} m\n", map.cell->metres.x, map.cell->metres.y);
    fmt::print("min        {:g}\nmax        {:g}\nmean       {:g}\nno data    {}\n", map.min, map.max, map.mean,
               map.no_data);
}

} // namespace

void run_info(const InfoRequest& request) {
    switch (kind_of(request.file)) {
        case FileKind::Model:
            describe_model(load_measured_model(request.file, {.file = request.heightmap}), request.json);
            break;
        case FileKind::Level:
            refuse_heightmap_options({.file = request.heightmap});
            describe_level(request.file, request.json);
            break;
        case FileKind::Heightmap:
            describe_heightmap(load_heightmap(request.file, request.heightmap), request.json);
            break;
    }
}

} // namespace keel::cli
