#include "inspector/field_editor.hpp"

#include "core/fail.hpp"
#include "core/scoped_value.hpp"
#include "gameplay/fields/component_types.hpp"
#include "gameplay/fields/field_numbers.hpp"
#include "inspector/field_labels.hpp"
#include "inspector/resource_rows.hpp"
#include "inspector/theme.hpp"

#include <fmt/core.h>

namespace keel {
namespace {

constexpr size_t list_items_at_once = 24;

/// A field may have a range, such as an endless one, that a Panel refuses.
NumberOptions within_panel_range(const NumberOptions& options) {
    const NumberOptions widest;
    return {options.step, std::max(options.min, widest.min), std::min(options.max, widest.max)};
}

template <class Vector>
bool drag_parts_of(Panel::Rows& rows, std::string_view label, Vector& vector, const FieldOptions& options) {
    using Number = typename Vector::value_type;
    const auto parts = numbers_of(vector);
    std::array<double, parts.size()> numbers{};
    std::ranges::transform(parts, numbers.begin(), [](const Number* part) { return *part; });
    if (!drag_numbers(rows, label, numbers, options, std::integral<Number>)) return false;
    for (size_t i = 0; i < parts.size(); ++i) *parts[i] = static_cast<Number>(numbers[i]);
    return true;
}

} // namespace

FieldEditor::FieldEditor(Panel& panel, FieldMemory& memory, FieldSetting setting)
    : panel_(panel),
      rows_(panel.rows()),
      memory_(memory),
      setting_(std::move(setting)),
      section_(ImGui::GetID("fields")) {}

void FieldEditor::attempt(FunctionRef<void()> edit) {
    constexpr double seconds_to_read = 5;
    try {
        edit();
        if (has_changed_) memory_.refusal = {};
    } catch (const std::exception& error) {
        memory_.refusal = {error.what(), section_, edited_row_, ImGui::GetTime() + seconds_to_read};
    }
    show_refusal();
}

void FieldEditor::show_refusal() {
    const FieldMemory::Refusal& refusal = memory_.refusal;
    if (refusal.section != section_ || refusal.until < ImGui::GetTime()) return;
    if (!std::exchange(has_shown_refusal_, true)) show_wrapped_text(rows_.gui, refusal.message, inspector_error_color);
}

void FieldEditor::end_row(bool changed) {
    has_changed_ |= changed;
    if (changed) edited_row_ = row_;
    if (row_++ == memory_.refusal.row) show_refusal();
}

bool FieldEditor::is_hidden(std::string_view name) const {
    const auto& hidden = setting_.hidden_keys;
    return is_muted_ || (depth_ == 0 && std::ranges::find(hidden, name) != hidden.end());
}

std::string FieldEditor::label_of(std::string_view name) const {
    return name.empty() ? std::string(item_label_) : label_of_key(name);
}

bool FieldEditor::edit_node(const std::string& label, Node& node) {
    Node chosen = has_new_kind_ && !node ? setting_.offered : node;
    memory_.nodes.draw(rows_, label, chosen, *setting_.scene, setting_.offered);
    if (chosen == node) return false;
    for (Node above = chosen; above; above = above.parent()) {
        if (above == setting_.untrackable) fail("A camera cannot track itself, or a node that rides on it.");
    }
    node = chosen;
    return true;
}

template <class T>
bool FieldEditor::edit_leaf(std::string_view name, T& value, const FieldOptions& options) {
    const std::string label = label_of(name);
    if constexpr (std::same_as<T, bool>) {
        return panel_.checkbox(label, value);
    } else if constexpr (std::same_as<T, float>) {
        return panel_.number(label, value, within_panel_range(options));
    } else if constexpr (std::same_as<T, double>) {
        return drag_numbers(rows_, label, {&value, 1}, options);
    } else if constexpr (std::same_as<T, std::string>) {
        return panel_.text_field(label, value);
    } else if constexpr (std::same_as<T, vec2> || std::same_as<T, vec3>) {
        return panel_.vector(label, value, within_panel_range(options));
    } else if constexpr (std::same_as<T, vec4> || std::same_as<T, ivec2>) {
        return drag_parts_of(rows_, label, value, options);
    } else if constexpr (std::same_as<T, quat>) {
        return memory_.rotation.draw(panel_, label, value);
    } else if constexpr (std::same_as<T, Angle>) {
        return panel_.angle(label, value, within_panel_range(options));
    } else if constexpr (std::same_as<T, Color>) {
        return edit_bright_color(panel_, label, value, name == "emissive");
    } else if constexpr (std::same_as<T, Node>) {
        return edit_node(label, value);
    } else if constexpr (std::same_as<T, Texture>) {
        return memory_.textures.draw(rows_, label, value, *setting_.list_images);
    } else if constexpr (std::same_as<T, Material>) {
        const ScopedValue own(setting_.is_own, true);
        const ScopedValue deeper(depth_, depth_ + 1);
        if (const Fold fold(rows_, label, {.starts_open = false}); fold.is_open()) members(value);
    } else if constexpr (std::same_as<T, Mesh>) {
        show_mesh(panel_, label, value);
    } else {
        show_shader(panel_, label, value);
    }
    return false;
}

void FieldEditor::leaf(std::string_view name, Leaf value, const FieldOptions& options) {
    if (is_hidden(name)) return;
    FieldOptions scaled = options;
    if (options.step == FieldOptions().step) scaled.step *= setting_.length_scale;
    try {
        end_row(std::visit([&](auto* field) { return edit_leaf(name, *field, scaled); }, value));
    } catch (const Error&) {
        edited_row_ = row_;
        throw;
    }
}

void FieldEditor::numbers(std::string_view name, std::span<double> values, bool are_whole) {
    if (!is_hidden(name)) end_row(drag_numbers(rows_, label_of(name), values, {.step = 0.01f}, are_whole));
}

void FieldEditor::integer(std::string_view name, int64_t& value, int64_t least, uint64_t most,
                          const FieldOptions& options) {
    if (is_hidden(name)) return;
    if (setting_.is_own && name == "layers") {
        auto mask = static_cast<LayerMask>(value);
        end_row(pick_layers(rows_, label_of(name), mask));
        value = mask;
    } else {
        end_row(drag_integer(rows_, label_of(name), value, least, most, options));
    }
}

void FieldEditor::one_of(std::string_view name, int& index, std::span<const std::string_view> names) {
    if (is_hidden(name)) return;
    std::vector<std::string> labels(names.size());
    std::ranges::transform(names, labels.begin(), label_of_key);
    const bool changed = panel_.choice(label_of(name), index, {labels.begin(), labels.end()});
    has_new_kind_ |= changed && name == "kind";
    end_row(changed);
}

void FieldEditor::group(std::string_view name, FunctionRef<void()> members) {
    if (is_hidden(name)) return;
    const bool starts_folded = name.empty() || (setting_.is_own && is_rarely_used(name));
    const Fold fold(rows_, label_of(name), {.starts_open = !starts_folded});
    end_row(false);
    const ScopedValue deeper(depth_, depth_ + 1);
    if (fold.is_open()) members();
}

void FieldEditor::maybe(std::string_view name, bool present, FunctionRef<void(bool)> visit) {
    if (is_hidden(name)) return;
    const int row = row_;
    bool wanted = present;
    const ScopedValue<bool*> offer_tick(rows_.tick, &wanted);
    if (present) {
        visit(true);
    } else {
        show_remark(panel_, label_of(name), setting_.is_own ? own_null_caption(name) : "None");
        end_row(false);
    }
    if (wanted == present) return;
    has_changed_ = true;
    edited_row_ = row;
    const ScopedValue muted(is_muted_, true);
    visit(wanted);
}

size_t FieldEditor::first_item_shown(size_t count) {
    if (count <= list_items_at_once) return 0;
    const auto last_first = static_cast<int>(std::min<size_t>(count - list_items_at_once, INT32_MAX / 4));
    const ImGuiID key = ImGui::GetID("first");
    int first = std::clamp(ImGui::GetStateStorage()->GetInt(key), 0, last_first) + 1;
    panel_.slider("Show from", first, 1, last_first + 1);
    ImGui::GetStateStorage()->SetInt(key, first - 1);
    return static_cast<size_t>(first - 1);
}

void FieldEditor::draw_items(std::string_view name, const List& items) {
    const size_t first = first_item_shown(items.size);
    std::optional<size_t> erased;
    for (size_t index = first; index < std::min(items.size, first + list_items_at_once); ++index) {
        const std::string_view own_label = setting_.is_own ? own_item_label(name, index) : "";
        const std::string number = std::to_string(index + 1);
        const ScopedValue<std::string_view> label(item_label_, own_label.empty() ? number : own_label);
        bool removed = false;
        const ScopedValue offer_removal(rows_.removal, items.is_fixed ? nullptr : &removed);
        items.item(index);
        if (removed) erased = index;
    }
    if (items.is_fixed) return;

    const ImGuiID first_key = ImGui::GetID("first");
    const bool added = panel_.button("Add");
    if (added) ImGui::GetStateStorage()->SetInt(first_key, INT32_MAX);
    if (added) items.resize(items.size + 1);
    if (erased) items.erase(*erased);
    end_row(added || erased);
}

void FieldEditor::list(std::string_view name, const List& items) {
    if (is_hidden(name)) return;
    const std::string count = items.is_fixed ? "" : fmt::format("{} item{}", items.size, items.size == 1 ? "" : "s");
    const bool starts_folded = setting_.is_own && is_rarely_used(name);
    const Fold fold(rows_, label_of(name), {.starts_open = !starts_folded, .summary = count});
    end_row(false);
    const ScopedValue deeper(depth_, depth_ + 1);
    if (fold.is_open()) draw_items(name, items);
}

} // namespace keel
