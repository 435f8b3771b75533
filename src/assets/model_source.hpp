#pragma once

#include <keel/assets/model.hpp>

namespace keel {

/// A model's file, and the model as it was read, against which a level tells what has been changed since.
struct ModelSource {
    /// A ModelNode in a fifth of the room.
    struct Part {
        std::string name;
        std::optional<uint32_t> parent;
        Transform transform;
        uint32_t content = 0; ///< Of `contents`.
    };

    ModelSource(const std::filesystem::path& path, const ModelOptions& read_with, const Model& model);

    /// As it was read, with no source.
    Model model() const;

    std::filesystem::path file; ///< Absolute.
    ModelOptions options;
    std::vector<Part> parts;
    /// The meshes, materials, skins and morph weights of the parts.
    std::vector<ModelNode> contents;
    /// All but the nodes.
    Model rest;
};

} // namespace keel
