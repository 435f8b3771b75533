#pragma once

#include "inspector/gui.hpp"
#include "scene/hierarchy.hpp"

#include <keel/scene/node.hpp>

namespace keel {

/// A node's name, or for one without, what it is.
std::string display_name(Node node);

/// The scene's nodes as rows that fold. Only the rows in sight are laid out, and nothing recurses.
class SceneTree {
public:
    /// Has the next `draw` unfold the tree down to the selected node, and scroll to it.
    void reveal_selection() { reveals_ = true; }
    void draw(Gui& gui, Scene& scene, Node& selected);

private:
    struct Row {
        Slot slot;
        uint32_t depth;
    };

    bool is_unfolded(Node node) const;
    void set_unfolded(Node node, bool unfolded);
    void list_rows(SceneData& data);
    void scroll_to(Node node) const;
    void draw_rows_in_sight(Gui& gui, SceneData& data, Node& selected);
    void draw_row(Gui& gui, Node node, float indent, Node& selected);

    std::vector<Row> rows_;
    std::vector<uint64_t> unfolded_; ///< By slot, the id of the node that is unfolded there.
    bool reveals_ = false;
    float row_height_ = 0;
};

} // namespace keel
