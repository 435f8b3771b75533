#pragma once

#include "assets/gltf/buffers.hpp"
#include "assets/gltf/container.hpp"
#include "assets/gltf/import.hpp"

namespace keel::gltf {

enum ComponentType : int { Int8 = 5120, Uint8, Int16, Uint16, Uint32 = 5125, Float32 };

/// Where an accessor's elements start.
struct ArrayStart {
    int view = -1; ///< Negative if they are all zero, or compressed by Draco.
    size_t offset = 0;
    int component_type = 0;
};

/// An accessor as the file describes it.
struct AccessorLayout {
    ArrayStart start{};
    size_t count = 0;
    std::string_view type{};
    bool normalized = false;
    size_t sparse_count = 0;
    ArrayStart sparse_indices{};
    ArrayStart sparse_values{};

    bool is_read_in_place() const { return start.view >= 0 && sparse_count == 0; }
};

/// A parsed file of a version and extensions that Keel reads, with its buffers. It borrows the container's bytes.
struct Document {
    Document(const Container& container, const std::filesystem::path& model_path, Warnings& warnings);

    std::filesystem::path path;
    JsonText text;
    Json root;
    Buffers buffers;

    JsonList scenes{root, "scenes"};
    JsonList nodes{root, "nodes"};
    JsonList meshes{root, "meshes"};
    JsonList skins{root, "skins"};
    JsonList cameras{root, "cameras"};
    JsonList lights{root.extension("KHR_lights_punctual"), "lights"};
    JsonList materials{root, "materials"};
    JsonList textures{root, "textures"};
    JsonList samplers{root, "samplers"};
    JsonList images{root, "images"};
    JsonList views{root, "bufferViews"};
    JsonList accessors{root, "accessors"};
    std::vector<AccessorLayout> layouts; ///< One for each accessor.
};

/// What is left of the elements that a document may unpack to.
class ElementBudget {
public:
    explicit ElementBudget(const Document& document) : left_(document.buffers.element_limit()) {}

    /// Throws, naming `owner` and what it has too many of, unless so many are left.
    void spend(uint64_t count, const Json& owner, std::string_view things);

private:
    uint64_t left_;
};

/// Empty unless the object has a name that is text.
std::string name_of(const Json& object);

} // namespace keel::gltf
