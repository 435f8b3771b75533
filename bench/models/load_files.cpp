#include "models/load_files.hpp"

#include <keel/core/files.hpp>
#include <keel/math/random.hpp>
#include <keel/math/shapes.hpp>

#include <fmt/core.h>

namespace bench {
namespace {

constexpr int mesh_count = 16;

void append_item(std::string& list, std::string_view item) {
    if (!list.empty()) list += ',';
    list += item;
}

std::string json_array(keel::vec3 vector) {
    return fmt::format("[{},{},{}]", vector.x, vector.y, vector.z);
}

class GlbWriter {
public:
    /// A metre square, of `cells` squares of two triangles each.
    void add_patch(keel::ivec2 cells, keel::Random& random) {
        std::vector<keel::vec3> positions;
        std::vector<keel::vec2> uvs;
        std::vector<uint32_t> indices;
        keel::Box bounds;
        const uint32_t row = cells.x + 1;
        const float phase = random.range(0.0f, 6.0f);
        for (int y = 0; y <= cells.y; ++y) {
            for (int x = 0; x <= cells.x; ++x) {
                const keel::vec2 uv = uvs.emplace_back(keel::vec2(x, y) / keel::vec2(cells));
                bounds.include(
                    positions.emplace_back(uv.x, std::sin(phase + 9 * uv.x) * std::cos(7 * uv.y) / 10, uv.y));
                const uint32_t at = y * row + x;
                if (x == cells.x || y == cells.y) continue;
                indices.insert(indices.end(), {at, at + row, at + 1, at + 1, at + row, at + row + 1});
            }
        }
        const size_t first = accessor_count_;
        add_array(positions, "VEC3",
                  fmt::format(R"(,"min":{},"max":{})", json_array(bounds.min), json_array(bounds.max)));
        add_array(std::vector(positions.size(), keel::vec3(0, 1, 0)), "VEC3");
        add_array(uvs, "VEC2");
        add_array(indices, "SCALAR");
        append_item(meshes_,
                    fmt::format(R"({{"primitives":[{{"attributes":{{"POSITION":{},"NORMAL":{},"TEXCOORD_0":{}}},)"
                                R"("indices":{},"material":0}}]}})",
                                first, first + 1, first + 2, first + 3));
    }

    void add_node(std::string_view members) { append_item(nodes_, fmt::format("{{{}}}", members)); }

    void write(const std::filesystem::path& path, std::string_view roots) const {
        std::string json = fmt::format(
            R"({{"asset":{{"version":"2.0"}},"scene":0,"scenes":[{{"nodes":[{}]}}],"nodes":[{}],"meshes":[{}],)"
            R"("materials":[{{"pbrMetallicRoughness":{{"metallicFactor":0}}}}],"accessors":[{}],"bufferViews":[{}],)"
            R"("buffers":[{{"byteLength":{}}}]}})",
            roots, nodes_, meshes_, accessors_, views_, data_.size());
        json.resize((json.size() + 3) / 4 * 4, ' ');
        const std::string chunks = word(json.size()) + "JSON" + json + word(data_.size()) + "BIN" + '\0' + data_;
        constexpr size_t header_size = 12;
        keel::write_file(path, "glTF" + word(2) + word(header_size + chunks.size()) + chunks);
    }

private:
    static std::string word(size_t value) {
        const auto narrow = static_cast<uint32_t>(value);
        return {reinterpret_cast<const char*>(&narrow), sizeof narrow};
    }

    template <class Value>
    void add_array(const std::vector<Value>& values, std::string_view type, std::string_view more = "") {
        constexpr int component_type = std::is_integral_v<Value> ? 5125 : 5126;
        const size_t length = values.size() * sizeof(Value);
        append_item(views_, fmt::format(R"({{"buffer":0,"byteOffset":{},"byteLength":{}}})", data_.size(), length));
        append_item(accessors_, fmt::format(R"({{"bufferView":{},"componentType":{},"type":"{}","count":{}{}}})",
                                            accessor_count_++, component_type, type, values.size(), more));
        data_.append(reinterpret_cast<const char*>(values.data()), length);
    }

    std::string nodes_;
    std::string meshes_;
    std::string accessors_;
    std::string views_;
    std::string data_;
    size_t accessor_count_ = 0;
};

} // namespace

void write_triangles_file(const std::filesystem::path& path, unsigned seed) {
    keel::Random random(seed);
    GlbWriter file;
    std::string roots;
    for (int patch = 0; patch < mesh_count; ++patch) {
        file.add_patch({250, 125}, random);
        file.add_node(fmt::format(R"("mesh":{},"translation":[{},0,{}])", patch, patch % 4, patch / 4));
        append_item(roots, std::to_string(patch));
    }
    file.write(path, roots);
}

void write_nodes_file(const std::filesystem::path& path, unsigned seed) {
    constexpr int node_count = 50'000;
    keel::Random random(seed);
    GlbWriter file;
    for (int patch = 0; patch < mesh_count; ++patch) file.add_patch({3, 2}, random);

    std::vector<std::string> children(node_count);
    for (int node = 1; node < node_count; ++node) {
        const int parent = static_cast<int>(random.range(0.0f, static_cast<float>(node)));
        append_item(children[std::min(parent, node - 1)], std::to_string(node));
    }
    for (int node = 0; node < node_count; ++node) {
        const keel::vec3 position{random.range(-20.0f, 20.0f), random.range(-1.0f, 1.0f), random.range(-20.0f, 20.0f)};
        const float half_yaw = random.range(0.0f, 3.0f);
        const float scale = random.range(0.9f, 1.1f);
        file.add_node(fmt::format(R"("name":"Part.{}","mesh":{},"translation":{},"rotation":[0,{},0,{}],"scale":{}{})",
                                  node, node % mesh_count, json_array(position), std::sin(half_yaw), std::cos(half_yaw),
                                  json_array(keel::vec3(scale)),
                                  children[node].empty() ? "" : fmt::format(R"(,"children":[{}])", children[node])));
    }
    file.write(path, "0");
}

} // namespace bench
