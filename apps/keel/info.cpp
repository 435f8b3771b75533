#include "commands.hpp"
#include "input_file.hpp"

#include <keel/terrain/heightmap.hpp>

#include <fmt/core.h>

#include <set>

namespace keel::cli {
namespace {

std::string to_json(vec3 vector) {
    return fmt::format("[{}, {}, {}]", vector.x, vector.y, vector.z);
}

std::string to_json(const Box& box) {
    return box.is_empty() ? "null" : fmt::format(R"({{"min": {}, "max": {}}})", to_json(box.min), to_json(box.max));
}

void describe_model(const MeasuredModel& measured, bool json) {
    const auto& [model, bounds] = measured;
    std::set<const MeshData*> meshes;
    std::set<const Image*> textures;
    for (const ModelNode& node : model.nodes) {
        if (node.mesh) meshes.insert(node.mesh.data().get());
        if (node.material.texture) textures.insert(node.material.texture.image().get());
    }
    if (json) {
        fmt::print(R"({{"kind": "model", "nodes": {}, "meshes": {}, "textures": {}, "triangles": {}, "bounds": {}}})"
                   "\n",
                   model.nodes.size(), meshes.size(), textures.size(), model.triangle_count(), to_json(bounds));
        return;
    }
    fmt::print("kind       model\nnodes      {}\nmeshes     {}\ntextures   {}\ntriangles  {}\n", model.nodes.size(),
               meshes.size(), textures.size(), model.triangle_count());
    if (bounds.is_empty()) return;
    fmt::print("min        {:g}, {:g}, {:g}\n", bounds.min.x, bounds.min.y, bounds.min.z);
    fmt::print("max        {:g}, {:g}, {:g}\n", bounds.max.x, bounds.max.y, bounds.max.z);
    fmt::print("size       {:g} x {:g} x {:g} m\n", bounds.size().x, bounds.size().y, bounds.size().z);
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
        case FileKind::Heightmap:
            describe_heightmap(load_heightmap(request.file, request.heightmap), request.json);
            break;
    }
}

} // namespace keel::cli
