#pragma once

#include "inspector/gui.hpp"
#include "inspector/tree_rows.hpp"

#include <functional>

namespace keel {

/// The type of ImGui's payload while rows are dragged: an array of Node, in the order of the tree.
inline constexpr const char* dragged_nodes_payload = "keel_nodes";

/// What the tree asks of its owner. Without `rename` or `reparent`, it changes the scene itself.
struct TreeEdits {
    std::function<void(Node, std::string)> rename{};
    std::function<void(std::span<const Node>, Node parent, Node before)> reparent{};
    std::function<void(Node)> activate{}; ///< On a double click. Without it, that renames.
    std::function<void()> context_menu{}; ///< Makes ImGui items.
    bool hides_transient = false;
    float height = 0; ///< In pixels, with the search box. At 0 it fits a few rows.
};

/// The scene's nodes as rows that fold. Only the rows in sight are laid out, and nothing recurses.
class SceneTree {
public:
    /// Has the next `draw` unfold the tree down to the last of the selection, and scroll to it.
    void reveal_selection() { reveals_ = true; }
    void begin_rename(Node node);
    void focus_search() { focuses_search_ = true; }
    /// Throws what an edit throws, once ImGui's stacks are as it found them.
    void draw(Gui& gui, Scene& scene, std::vector<Node>& selection, const TreeEdits& edits = {});

private:
    /// What one call of `draw` works with.
    struct Pass {
        Gui& gui;
        TreeRows& rows;
        std::vector<Node>& selection;
        const TreeEdits& edits;
        vec2 origin{0}; ///< Of the first row, on the screen.
        float width = 0;
        float row_height = 0;
        uint32_t least_depth = 0; ///< Among the rows in sight.
        size_t first_in_sight = 0;
        size_t end_in_sight = 0;
        /// An edit waits until the rows have been drawn, since it may outdate them.
        std::function<void()> edit{};

        vec2 corner_of(size_t row) const { return origin + vec2(0, static_cast<float>(row) * row_height); }
        /// Where the row's arrow begins. Its icon and its name follow, `row_height` apart.
        float indent_of(size_t row) const;
        /// In rows from the top of the first.
        float pointer_row() const;
    };
    struct Press {
        Node node{};
        bool is_on_arrow = false;
        bool is_double = false;
    };
    struct Drop {
        Node parent{};
        Node before{};
        size_t row = 0; ///< That it is onto, or else that its line is above.
        bool is_onto = false;
        float indent = 0;
    };

    // scene_tree.cpp
    void draw_search_box(Gui& gui);
    void draw_list(Pass& pass);
    void lay_out(Pass& pass) const;
    void draw_rename_field(Pass& pass);
    void draw_row(const Pass& pass, size_t row, bool is_hovered) const;
    void draw_context_menu(Pass& pass);

    // scene_tree_selecting.cpp
    void handle_pointer(Pass& pass);
    void handle_release(Pass& pass);
    void handle_keys(Pass& pass);
    void select(Pass& pass, Node node, bool toggles, bool extends);
    static void scroll_into_sight(const Pass& pass, size_t row);

    // scene_tree_dragging.cpp
    void handle_drag(Pass& pass);
    void offer_dragged(Pass& pass);
    std::optional<Drop> drop_under_pointer(const Pass& pass) const;
    void unfold_when_lingering(Pass& pass, Node over);
    static void draw_drop_mark(const Pass& pass, const Drop& drop);

    std::string search_;
    bool focuses_search_ = false;
    bool reveals_ = false;
    float row_height_ = 0;

    // These may outlive their scenes, so each is used only once `TreeRows::has` has passed it.
    Node renamed_;
    Node anchor_; ///< Where a range begins.
    std::optional<Press> press_;
    Node last_clicked_;
    Node lingered_over_;

    std::optional<std::string> new_name_; ///< Once the field has opened.
    int passes_renaming_ = 0;
    std::vector<Node> dragged_;
    double lingering_since_ = 0;
};

} // namespace keel
