#include "inspector/tree_rows.hpp"

#include <keel/gameplay/components.hpp>

#include "scene/scene_data.hpp"

#include <algorithm>
#include <array>

namespace keel {
namespace {

/// Capitals that are a fixed distance from their small letters.
struct CapitalRun {
    unsigned first;
    unsigned last;
    unsigned to_small;
};

/// Those of Latin-1, Greek and Cyrillic, which take two bytes of UTF-8 in either case.
constexpr auto capital_runs = std::to_array<CapitalRun>(
    {{0xC0, 0xD6, 0x20}, {0xD8, 0xDE, 0x20}, {0x391, 0x3A9, 0x20}, {0x400, 0x40F, 0x50}, {0x410, 0x42F, 0x20}});

std::string in_small_letters(std::string text) {
    for (size_t i = 0; i < text.size(); ++i) {
        const auto lead = static_cast<unsigned char>(text[i]);
        if (lead >= 'A' && lead <= 'Z') text[i] = static_cast<char>(lead - 'A' + 'a');
        const bool leads_two_bytes = (lead & 0xE0) == 0xC0 && i + 1 < text.size();
        if (!leads_two_bytes) continue;
        const unsigned letter = (lead & 0x1FU) << 6 | (static_cast<unsigned char>(text[i + 1]) & 0x3FU);
        for (const CapitalRun& run : capital_runs) {
            if (letter < run.first || letter > run.last) continue;
            text[i] = static_cast<char>(0xC0 | (letter + run.to_small) >> 6);
            text[i + 1] = static_cast<char>(0x80 | ((letter + run.to_small) & 0x3F));
        }
    }
    return text;
}

bool holds_id_of(const std::vector<uint64_t>& by_slot, Node node) {
    const Slot slot = SceneData::slot_of(node);
    return slot < by_slot.size() && by_slot[slot] == node.id();
}

} // namespace

TreeRows& TreeRows::of(Scene& scene) {
    auto& rows = scene.shared<TreeRows>();
    rows.data_ = &scene.data();
    return rows;
}

void TreeRows::update(std::string_view search, bool hides_transient) {
    Inputs inputs{data_->nodes.revision(), search.empty() ? 0 : data_->names.revision(), folds_revision_,
                  in_small_letters(std::string(search))};
    if (hides_transient) {
        data_->owner.each<Transient>(
            [&](Node node, Transient&) { inputs.left_out.push_back(SceneData::slot_of(node)); });
    }
    if (inputs == listed_for_) return;
    listed_for_ = std::move(inputs);

    std::vector<bool> is_left_out(data_->nodes.slot_count());
    for (const Slot slot : listed_for_.left_out) is_left_out[slot] = true;
    rows_.clear();
    if (is_search()) {
        list_matches(is_left_out);
    } else {
        list_unfolded(is_left_out);
    }
}

void TreeRows::list_unfolded(const std::vector<bool>& is_left_out) {
    const Hierarchy& nodes = data_->nodes;
    uint32_t depth = 0;
    for (Slot slot = nodes[root_slot].first_child; slot != no_slot;) {
        if (!is_left_out[slot]) {
            Slot child = nodes[slot].first_child;
            while (is_left_out[child]) child = nodes[child].next_sibling;
            rows_.push_back({slot, depth, child != no_slot});
            if (child != no_slot && is_unfolded(data_->handle(slot))) {
                slot = child;
                ++depth;
                continue;
            }
        }
        for (; depth > 0 && nodes[slot].next_sibling == no_slot; --depth) slot = nodes.parent(slot);
        slot = nodes[slot].next_sibling;
    }
}

void TreeRows::list_matches(const std::vector<bool>& is_left_out) {
    const Hierarchy& nodes = data_->nodes;
    for (Slot slot = nodes[root_slot].first_child; slot != no_slot;) {
        const bool enters = !is_left_out[slot];
        if (enters &&
            in_small_letters(display_name(data_->handle(slot))).find(listed_for_.search) != std::string::npos) {
            rows_.push_back({slot, 0, false});
        }
        slot = nodes.next_in_subtree(slot, root_slot, enters);
    }
}

void TreeRows::note_selection(const std::vector<Node>& selection) {
    if (selection == selection_) return;
    selection_ = selection;
    selected_.assign(data_->nodes.slot_count(), 0);
    for (const Node node : selection) {
        if (has(node)) selected_[SceneData::slot_of(node)] = node.id();
    }
}

Node TreeRows::node(size_t row) const {
    return data_->handle(rows_[row].slot);
}

std::optional<size_t> TreeRows::row_of(Node node) const {
    if (!has(node)) return std::nullopt;
    const auto found = std::ranges::find(rows_, SceneData::slot_of(node), &Row::slot);
    return found != rows_.end() ? std::optional<size_t>(found - rows_.begin()) : std::nullopt;
}

bool TreeRows::has(Node node) const {
    return SceneData::of(node) == data_ && SceneData::slot_of(node) < data_->nodes.slot_count() &&
           SceneData::is_live(node);
}

bool TreeRows::is_selected(Node node) const {
    return holds_id_of(selected_, node);
}

std::vector<Node> TreeRows::selected_tops() const {
    std::vector<Node> tops;
    const Hierarchy& nodes = data_->nodes;
    for (Slot slot = nodes[root_slot].first_child; slot != no_slot;) {
        const bool is_top = is_selected(data_->handle(slot));
        if (is_top) tops.push_back(data_->handle(slot));
        slot = nodes.next_in_subtree(slot, root_slot, !is_top);
    }
    return tops;
}

bool TreeRows::is_unfolded(Node node) const {
    return holds_id_of(unfolded_, node);
}

void TreeRows::set_unfolded(Node node, bool unfolded) {
    if (is_unfolded(node) == unfolded) return;
    unfolded_.resize(data_->nodes.slot_count());
    unfolded_[SceneData::slot_of(node)] = unfolded ? node.id() : 0;
    ++folds_revision_;
}

void TreeRows::unfold_down_to(Node node) {
    for (Node above = node.parent(); above; above = above.parent()) set_unfolded(above, true);
}

} // namespace keel
