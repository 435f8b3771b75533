#pragma once

#include "editor/edits/attachment_state.hpp"
#include "scene/look_table.hpp"

#include <utility>

namespace keel {

/// A node's local pose, as it was at one moment.
class PoseState {
public:
    explicit PoseState(Node node);

    /// Bit for bit, since a level file tells 0 from -0.
    bool is_same_as(const PoseState& other) const;
    void restore(Node node) const;

private:
    Transform pose_;
};

/// A node's local pose and the points of any Route that it has, as they were at one moment.
class PlaceState {
public:
    explicit PlaceState(Node node);

    bool is_same_as(const PlaceState& other) const;
    void restore(Node node) const;
    static void restore_order(Node /*node*/) {}
    size_t bytes() const { return sizeof(PlaceState) + route_.size() * sizeof(vec3); }

private:
    PoseState pose_;
    std::vector<vec3> route_;
};

/// All of a node but its place in the tree, as it was at one moment. It must not outlive the scene.
class NodeState {
public:
    explicit NodeState(Node node);

    bool is_same_as(const NodeState& other) const;
    /// See `AttachmentState` for both.
    void restore(Node node) const;
    void restore_order(Node node) const { attachments_.restore_order(node); }
    size_t bytes() const;

private:
    /// What the node has itself, and does not inherit.
    struct Own {
        std::string name;
        std::vector<std::string> tags;
        bool hidden = false;
        std::optional<int> layer;
        std::optional<Color> tint;
        std::vector<float> morph_weights;

        bool operator==(const Own&) const = default;
    };

    /// Keeps a look in its table, so that equal looks go on having equal ids.
    class HeldLook {
    public:
        HeldLook(LookTable& table, LookId id) : table_(&table), id_(table.acquire(table, id)) {}
        HeldLook(HeldLook&& other) noexcept : table_(other.table_), id_(std::exchange(other.id_, 0)) {}
        HeldLook& operator=(HeldLook&& other) noexcept {
            std::swap(table_, other.table_);
            std::swap(id_, other.id_);
            return *this;
        }
        ~HeldLook() { table_->release(id_); }

        LookId id() const { return id_; }

    private:
        LookTable* table_;
        LookId id_;
    };

    static Own own_of(Node node);
    void restore_own(Node node) const;

    PoseState pose_;
    Own own_;
    HeldLook look_;
    AttachmentState attachments_;
};

/// Adds the nodes that a change to one of these may reach: those that its clips pose, and its parts that morph.
void add_animated_parts(std::vector<Node>& nodes);

} // namespace keel
