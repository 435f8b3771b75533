#include "scene/label_index.hpp"

namespace keel {

void LabelIndex::add(Slot slot, std::string_view text) {
    if (!has(slot, text)) append(slot, labels_.find_or_add(text));
}

void LabelIndex::copy_all(const LabelIndex& source, Slot from, Slot to) {
    if (from >= source.first_of_node_.size()) return;
    for (uint32_t index = source.first_of_node_[from]; index != 0; index = source.entries_[index].next_of_node) {
        add(to, source.entries_[index].label->first);
    }
}

void LabelIndex::append(Slot slot, Label& label) {
    Carriers& carriers = label.second;
    const uint32_t index = entries_.insert(
        {.label = &label, .age_rank = labels_given_++, .slot = slot, .previous_carrier = carriers.last});
    (carriers.last != 0 ? entries_[carriers.last].next_carrier : carriers.first) = index;
    carriers.last = index;
    ++carriers.count;

    if (slot >= first_of_node_.size()) first_of_node_.resize(slot + 1);
    uint32_t* link = &first_of_node_[slot];
    while (*link != 0) link = &entries_[*link].next_of_node;
    *link = index;
}

void LabelIndex::remove(Slot slot, std::string_view text) {
    if (!has(slot, text)) return;
    uint32_t* link = &first_of_node_[slot];
    while (entries_[*link].label->first != text) link = &entries_[*link].next_of_node;
    erase(*link, entries_[*link]);
}

void LabelIndex::erase(uint32_t& link, Entry entry) {
    ++labels_taken_;
    Carriers& carriers = entry.label->second;
    (entry.previous_carrier != 0 ? entries_[entry.previous_carrier].next_carrier : carriers.first) = entry.next_carrier;
    (entry.next_carrier != 0 ? entries_[entry.next_carrier].previous_carrier : carriers.last) = entry.previous_carrier;
    if (--carriers.count == 0) labels_.erase(*entry.label);
    entries_.erase(std::exchange(link, entry.next_of_node));
}

bool LabelIndex::has(Slot slot, std::string_view text) const {
    for (const Entry* entry = first_of_node(slot); entry; entry = next_of_node(*entry)) {
        if (entry->label->first == text) return true;
    }
    return false;
}

} // namespace keel
