#pragma once

#include <keel/assets/clip.hpp>
#include <keel/assets/material.hpp>
#include <keel/assets/mesh.hpp>
#include <keel/math/transform.hpp>
#include <keel/math/view.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace keel {

/// The most nodes that a model file may make.
inline constexpr size_t max_model_nodes = size_t{1} << 21;

struct ModelSource;

struct ModelNode {
    std::string name{};
    std::optional<uint32_t> parent{}; ///< An earlier node of the model.
    Transform transform{};
    Mesh mesh{};
    Material material{};
    std::optional<uint32_t> skin{};     ///< Of the model's skins, for a mesh that has `skinning`.
    std::vector<float> morph_weights{}; ///< One for each of the mesh's targets, or none for all zero.
};

/// The nodes that move a mesh. As in glTF, a vertex goes to `joint's matrix * inverse bind matrix * vertex`, whatever
/// the pose of the node that has the mesh.
struct ModelSkin {
    std::vector<uint32_t> joints{};
    std::vector<mat4> inverse_bind_matrices{}; ///< One for each joint.
};

/// It shines along its node's -Z, and its values are those of Keel's lights of the same kind.
struct ModelLight {
    enum class Kind { Directional, Point, Spot };

    uint32_t node = 0;
    Kind kind = Kind::Point;
    Color color{};
    float intensity = 1;
    float range = 0;
    Angle inner_angle{};
    Angle outer_angle{};
};

/// It looks along its node's -Z.
struct ModelCamera {
    uint32_t node = 0;
    Lens lens{};
};

/// A hierarchy of meshes as plain data, to add to a scene any number of times.
/// A mesh of several materials becomes one child node for each.
struct Model {
    std::string name{}; ///< The file's name without its extension.
    std::vector<ModelNode> nodes{};
    std::vector<ModelSkin> skins{};
    std::vector<Clip> clips{};
    std::vector<ModelLight> lights{};
    std::vector<ModelCamera> cameras{};
    /// The file that `load_model` read, by which a level refers to it. Null for a model made in code.
    std::shared_ptr<const ModelSource> source{};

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

/// Reads the default scene of a .gltf or .glb file, or an .obj, .fbx or .x file. Throws for one that is cut or invalid,
/// or that needs an unsupported extension. A missing texture file becomes a checkerboard, with a warning.
Model load_model(const std::filesystem::path& path, const ModelOptions& options = {});

} // namespace keel
