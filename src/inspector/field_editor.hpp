#pragma once

#include "inspector/field_pickers.hpp"
#include "inspector/number_rows.hpp"

namespace keel {

/// What the fields of one panel keep from pass to pass.
struct FieldMemory {
    NodePicker nodes;
    TexturePicker textures;
    RotationRow rotation;

    /// Why the last edit was refused. It shows for a while, under the row that was edited.
    struct Refusal {
        std::string message;
        ImGuiID section = 0;
        int row = 0;
        double until = 0;
    } refusal;
};

struct FieldSetting {
    const Scene* scene = nullptr; ///< Whose nodes a Node field may have.
    const TexturePicker::ListImages* list_images = nullptr;
    /// Whether the fields are of a type of Keel's, whose keys say more about them.
    bool is_own = true;
    std::vector<std::string_view> hidden_keys{}; ///< Of the outermost fields that have no effect at present.
    float length_scale = 1;                      ///< Times the step of a field that has the usual one.
    Node offered{};                              ///< What a new kind of rig tracks, if it has nothing.
    Node untrackable{};                          ///< A Node field refuses this and its subtree.
};

/// Shows fields as rows of a panel. It writes only to those that the user edits.
class FieldEditor final : public Fields {
public:
    FieldEditor(Panel& panel, FieldMemory& memory, FieldSetting setting);

    /// Runs `edit`, which describes something to this. If it throws, the panel says why.
    void attempt(FunctionRef<void()> edit);
    bool has_changed() const { return has_changed_; }

    /// Numbers of no known type, in one row. See `drag_numbers`.
    void numbers(std::string_view name, std::span<double> values, bool are_whole);

    void leaf(std::string_view name, Leaf value, const FieldOptions& options) override;
    void integer(std::string_view name, int64_t& value, int64_t least, uint64_t most,
                 const FieldOptions& options) override;
    void one_of(std::string_view name, int& index, std::span<const std::string_view> names) override;
    void group(std::string_view name, FunctionRef<void()> members) override;
    void maybe(std::string_view name, bool present, FunctionRef<void(bool)> visit) override;
    void list(std::string_view name, const List& items) override;

private:
    bool is_hidden(std::string_view name) const;
    std::string label_of(std::string_view name) const;
    void end_row(bool changed);
    void show_refusal();
    void draw_items(std::string_view name, const List& items);
    size_t first_item_shown(size_t count);
    bool edit_node(const std::string& label, Node& node);
    template <class T>
    bool edit_leaf(std::string_view name, T& value, const FieldOptions& options);

    Panel& panel_;
    Panel::Rows& rows_;
    FieldMemory& memory_;
    FieldSetting setting_;
    ImGuiID section_;
    std::string_view item_label_; ///< For the fields that have no name.
    int depth_ = 0;
    int row_ = 0;
    int edited_row_ = -1;
    bool has_changed_ = false;
    bool has_new_kind_ = false;
    bool has_shown_refusal_ = false;
    bool is_muted_ = false; ///< While a value is made whose row this pass has had already.
};

} // namespace keel
