#pragma once

#include "gameplay/fields/component_types.hpp"
#include "scene/scene_data.hpp"

#include <keel/terrain/terrain.hpp>

#include <deque>

namespace keel {

/// Copies sets of subtrees, and then points their references to each other at the copies.
class NodeCopier {
public:
    enum class Purpose {
        Duplicate, ///< Attachments are copied whole, and shaders are shared.
        Level,     ///< Only what a level file holds is copied, in the order that it was made, and shaders are cloned.
    };

    explicit NodeCopier(Purpose purpose) : purpose_(purpose) {}
    /// Without a `finish`, destroys the copies.
    ~NodeCopier();
    NodeCopier(const NodeCopier&) = delete;
    NodeCopier& operator=(const NodeCopier&) = delete;

    /// The originals are of one scene, and the parents of `to`. Transient nodes below them are left out.
    std::vector<Node> copy(std::span<const Node> originals, Scene& to, std::span<const Node> parents);
    void finish();

private:
    /// The nodes of one `copy`, parents first.
    struct Batch {
        SceneData& from;
        SceneData& to;
        std::vector<Slot> originals{};
        std::vector<Slot> copies{};
        std::unordered_map<Slot, Slot> copy_by_original{};
    };
    /// A component whose fields are set once every node exists.
    struct Pending {
        const ComponentType* component;
        Node original;
        Node copy;
        bool needs_every_field;
    };

    void make_nodes(Batch& batch, std::span<const Node> tops, std::span<const Node> parents);
    void copy_attachments(const Batch& batch);
    void copy_attachment(const Batch& batch, Slot original, const std::type_info& type,
                         const detail::Attachment& value);
    Terrain clone_of(const Terrain& terrain);
    Shader clone_of(const Shader& shader);
    Node counterpart(Node node, Node holder) const;
    /// Returns whether anything changed.
    bool redirect(Value& value, Node holder);

    Purpose purpose_;
    std::deque<Batch> batches_;
    std::vector<Node> unfinished_;
    std::vector<Pending> pending_;
    std::vector<std::pair<Value*, Node>> loose_values_;
    std::unordered_map<const Heightfield*, Terrain> terrains_;
    std::unordered_map<const ShaderState*, Shader> shaders_;
};

} // namespace keel
