#pragma once

#include <keel/assets/model.hpp>
#include <keel/core/files.hpp>

#include "support/scratch_folder.hpp"

#include <fmt/core.h>

#include <cstring>
#include <map>

namespace keel::test {

/// Builds a glTF file from pieces of JSON, in which ' stands for ". It starts as one triangle under one node, with
/// its positions in accessor 0 and view 0.
class GltfFile {
public:
    GltfFile() {
        set("asset", "{'version': '2.0'}").set("scenes", "[{'nodes': [0]}]").set("nodes", "[{'mesh': 0}]");
        primitive("'attributes': {'POSITION': 0}");
        add_array<float>("VEC3", 3, {0, 0, 0, 1, 0, 0, 0, 2, 0});
    }

    /// Sets a member of the root, `buffers`, `bufferViews` and `accessors` included.
    GltfFile& set(const std::string& name, std::string json) {
        members_[name] = std::move(json);
        return *this;
    }

    GltfFile& primitive(std::string_view members) {
        return set("meshes", fmt::format("[{{'primitives': [{{{}}}]}}]", members));
    }

    template <class Value>
    size_t add_view(const std::vector<Value>& values, std::string_view more = "") {
        const size_t offset = data_.size();
        const size_t length = values.size() * sizeof(Value);
        data_.resize(padded(offset + length));
        std::memcpy(&data_[offset], values.data(), length);
        append("bufferViews", fmt::format("'buffer': 0, 'byteOffset': {}, 'byteLength': {} {}", offset, length, more));
        return view_count_++;
    }

    void add_accessor(std::string_view members) { append("accessors", members); }

    /// A view, and an accessor of all of it.
    template <class Value>
    void add_array(std::string_view type, size_t count, const std::vector<Value>& values, std::string_view more = "") {
        const int integer_type = 5120 + static_cast<int>(sizeof(Value) / 2 * 2) + std::is_unsigned_v<Value>;
        add_accessor(fmt::format("'bufferView': {}, 'componentType': {}, 'type': '{}', 'count': {} {}",
                                 add_view(values), std::is_floating_point_v<Value> ? 5126 : integer_type, type, count,
                                 more));
    }

    const std::string& data() const { return data_; }

    /// The text of a .gltf whose buffer is at `uri`, or with none, of a .glb's first chunk.
    std::string json(std::string_view uri) const {
        std::map<std::string, std::string> members = members_;
        members.try_emplace("buffers", fmt::format("[{{'byteLength': {}{}}}]", data_.size(),
                                                   uri.empty() ? "" : fmt::format(", 'uri': '{}'", uri)));
        std::string text;
        for (const auto& [name, value] : members)
            text += fmt::format("{}'{}': {}", text.empty() ? "{" : ", ", name, value);
        for (char& letter : text) letter = letter == '\'' ? '"' : letter;
        return text + "}";
    }

    std::string glb() const {
        std::string text = json("");
        text.resize(padded(text.size()), ' ');
        const std::string chunks = word(text.size()) + "JSON" + text + word(data_.size()) + "BIN" + '\0' + data_;
        return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
    }

    /// In the file's own axes, unless told otherwise.
    Model load(Facing faces = Facing::NegativeZ) const {
        const ScratchFolder folder;
        write_file(folder / "model.glb", glb());
        return load_model(folder / "model.glb", {.faces = faces});
    }

private:
    static size_t padded(size_t length) { return (length + 3) / 4 * 4; }

    static std::string word(size_t value) {
        const auto narrow = static_cast<uint32_t>(value);
        return {reinterpret_cast<const char*>(&narrow), sizeof narrow};
    }

    void append(const std::string& name, std::string_view members) {
        std::string& list = members_[name];
        list = fmt::format("{}{{{}}}]", list.empty() ? "[" : list.substr(0, list.size() - 1) + ", ", members);
    }

    std::map<std::string, std::string> members_;
    std::string data_;
    size_t view_count_ = 0;
};

} // namespace keel::test
