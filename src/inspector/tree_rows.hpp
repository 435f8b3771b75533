#pragma once

#include "inspector/node_kind.hpp"
#include "scene/hierarchy.hpp"

#include <span>

namespace keel {

/// The rows that a scene's tree shows, and which are unfolded and selected. They are listed again only after a change.
class TreeRows {
public:
    /// The scene keeps them, so they last as long as it does and are never taken for another's.
    static TreeRows& of(Scene& scene);

    /// With a search, the rows are the nodes whose names hold it, as a flat list.
    void update(std::string_view search, bool hides_transient);
    void note_selection(const std::vector<Node>& selection);

    size_t size() const { return rows_.size(); }
    Node node(size_t row) const;
    uint32_t depth(size_t row) const { return rows_[row].depth; }
    bool can_unfold(size_t row) const { return rows_[row].can_unfold; }
    bool is_search() const { return !listed_for_.search.empty(); }
    std::optional<size_t> row_of(Node node) const;

    /// Whether it is a node of this scene that exists. It may be of a scene that has ended.
    bool has(Node node) const;
    bool is_selected(Node node) const;
    /// Those of the selection that are not under another of it, in the order of the tree.
    std::vector<Node> selected_tops() const;

    bool is_unfolded(Node node) const;
    void set_unfolded(Node node, bool unfolded);
    void unfold_down_to(Node node);

private:
    struct Row {
        Slot slot;
        uint32_t depth;
        bool can_unfold;
    };
    /// All that the rows depend on.
    struct Inputs {
        uint64_t tree_revision = 0;
        uint64_t names_revision = 0;
        uint64_t folds_revision = 0;
        std::string search{};
        std::vector<Slot> left_out{};

        bool operator==(const Inputs&) const = default;
    };

    void list_unfolded(const std::vector<bool>& is_left_out);
    void list_matches(const std::vector<bool>& is_left_out);

    SceneData* data_ = nullptr;
    std::vector<Row> rows_;
    Inputs listed_for_;
    uint64_t folds_revision_ = 0;
    std::vector<Node> selection_;
    // By slot, the id of the node there if it is so.
    std::vector<uint64_t> unfolded_;
    std::vector<uint64_t> selected_;
};

} // namespace keel
