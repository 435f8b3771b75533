#pragma once

#include "core/recycling_array.hpp"
#include "scene/hierarchy.hpp"
#include "scene/label_table.hpp"

namespace keel {

/// Which nodes carry which labels, both ways round. A scene has one for names and one for tags.
class LabelIndex {
public:
    using Carriers = LabelTable::Carriers;
    using Label = LabelTable::Label;

    /// One label on one node.
    struct Entry {
        Label* label = nullptr;
        uint64_t age_rank = 0; ///< Lower for one given earlier.
        Slot slot = no_slot;
        uint32_t previous_carrier = 0;
        uint32_t next_carrier = 0;
        uint32_t next_of_node = 0;
    };

    /// Does nothing if the node already carries it.
    void add(Slot slot, std::string_view text);
    void remove(Slot slot, std::string_view text);
    void remove_all(Slot slot) {
        while (const Entry* entry = first_of_node(slot)) erase(first_of_node_[slot], *entry);
    }
    /// From a node of `source`, which may be this index, to one that has no labels.
    void copy_all(const LabelIndex& source, Slot from, Slot to);
    bool has(Slot slot, std::string_view text) const;
    /// Changes whenever a label is given or taken away.
    uint64_t revision() const { return labels_given_ + labels_taken_; }

    /// Each of these is null where there is none.
    const Label* find(std::string_view text) const { return labels_.find(text); }
    const Entry* first_carrier(const Label* label) const { return label ? entry(label->second.first) : nullptr; }
    const Entry* next_carrier(const Entry& after) const { return entry(after.next_carrier); }
    const Entry* first_of_node(Slot slot) const {
        return slot < first_of_node_.size() ? entry(first_of_node_[slot]) : nullptr;
    }
    const Entry* next_of_node(const Entry& after) const { return entry(after.next_of_node); }

private:
    const Entry* entry(uint32_t index) const { return index != 0 ? &entries_[index] : nullptr; }
    void append(Slot slot, Label& label);
    /// `link` is the index of `entry`, where its node's list holds it.
    void erase(uint32_t& link, Entry entry);

    LabelTable labels_;
    RecyclingArray<Entry> entries_;
    /// Only as long as the highest labelled slot needs.
    std::vector<uint32_t> first_of_node_;
    uint64_t labels_given_ = 0;
    uint64_t labels_taken_ = 0;
};

} // namespace keel
