#pragma once

#include <keel/assets/material.hpp>
#include <keel/assets/mesh.hpp>
#include <keel/math/transform.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace keel {

/// The most nodes that a model file may make.
inline constexpr size_t max_model_nodes = size_t{1} << 21;

struct ModelNode {
    std::string name{};
    std::optional<uint32_t> parent{}; ///< An earlier node of the model.
    Transform transform{};
    Mesh mesh{};
    Material material{};
};

/// A hierarchy of meshes as plain data, to add to a scene any number of times.
/// A mesh of several materials becomes one child node for each.
struct Model {
    std::string name{}; ///< The file's name without its extension.
    std::vector<ModelNode> nodes{};

    /// For each node, the matrix from its space to the model's. Throws if a parent is not an earlier node.
    std::vector<mat4> placements() const;
    /// Counted once for each node that shows them.
    size_t triangle_count() const;
    /// Of the placed vertices, exactly.
    Box bounds() const;
};

enum class Facing { PositiveZ, NegativeZ, PositiveX, NegativeX };

struct ModelOptions {
    /// Which way the front points in the file. Every node and mesh is turned so that it points along -Z, Keel's
    /// forward. glTF specifies +Z; `NegativeZ` keeps the file's own axes.
    Facing faces = Facing::PositiveZ;
};

/// Reads the default scene of a .gltf or .glb file, in its rest pose. Throws for a file that is cut or invalid, or
/// that needs an unsupported extension. A missing texture file becomes a checkerboard, with a warning.
Model load_model(const std::filesystem::path& path, const ModelOptions& options = {});

} // namespace keel
