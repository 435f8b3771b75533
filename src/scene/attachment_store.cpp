#include "scene/attachment_store.hpp"

#include <algorithm>

namespace keel {

uint32_t& AttachmentStore::link_to(Slot slot, const std::type_info& type) {
    if (slot >= first_of_node_.size()) first_of_node_.resize(slot + 1);
    uint32_t* link = &first_of_node_[slot];
    while (*link != 0 && *entries_[*link].type != type) link = &entries_[*link].next_of_node;
    return *link;
}

detail::Attachment& AttachmentStore::attach(Slot slot, const std::type_info& type,
                                            std::unique_ptr<detail::Attachment> value) {
    const Hold hold(*this);
    if (uint32_t& old = link_to(slot, type); old != 0) remove(old);
    List& list = by_type_[type];
    const uint32_t index = entries_.insert({std::move(value), &type, &list, static_cast<uint32_t>(list.entries.size()),
                                            static_cast<uint32_t>(behaviours_.entries.size()), slot});
    entries_[index].rank = ++ranks_given_;
    const Listed listed{entries_[index].value.get(), slot, index};
    list.entries.push_back(listed);
    if (entries_[index].value->is_behaviour()) {
        behaviours_.entries.push_back(listed);
    }
    link_to(slot, type) = index;
    return *entries_[index].value;
}

void AttachmentStore::detach(Slot slot, const std::type_info& type) {
    const Hold hold(*this);
    if (find(slot, type)) remove(link_to(slot, type));
}

bool AttachmentStore::detach_everything() {
    const size_t removed_before = removed_.size();
    for (Slot slot = 0; slot < first_of_node_.size(); ++slot) detach_all(slot);
    return removed_.size() > removed_before;
}

void AttachmentStore::remove(uint32_t& link) {
    Entry& entry = entries_[link];
    if (entry.value->is_behaviour()) {
        behaviours_.entries[entry.place_in_behaviours] = {};
        ++behaviours_.gaps;
    }
    removed_.push_back(std::move(entry.value));
    entry.list->entries[entry.place_in_list] = {};
    ++entry.list->gaps;
    entries_.erase(std::exchange(link, entry.next_of_node));
}

void AttachmentStore::close_gaps(List& list, uint32_t Entry::* place) {
    if (list.gaps * 2 <= list.entries.size()) return;
    std::erase_if(list.entries, [](const Listed& listed) { return listed.value == nullptr; });
    number_places(list, place);
}

void AttachmentStore::number_places(List& list, uint32_t Entry::* place) {
    list.gaps = 0;
    for (uint32_t i = 0; i < list.entries.size(); ++i) entries_[list.entries[i].entry].*place = i;
}

uint64_t AttachmentStore::rank_of(Slot slot, const std::type_info& type) const {
    uint32_t index = first_of(slot);
    while (index != 0 && *entries_[index].type != type) index = entries_[index].next_of_node;
    return entries_[index].rank;
}

void AttachmentStore::set_rank(Slot slot, const std::type_info& type, uint64_t rank) {
    uint32_t* link = &link_to(slot, type);
    const uint32_t index = *link;
    Entry& entry = entries_[index];
    if (index == 0 || entry.rank == rank) return;
    entry.rank = rank;
    entry.list->is_sorted = false;
    if (entry.value->is_behaviour()) behaviours_.is_sorted = false;

    *link = entry.next_of_node;
    link = &first_of_node_[slot];
    while (*link != 0 && entries_[*link].rank < rank) link = &entries_[*link].next_of_node;
    entry.next_of_node = std::exchange(*link, index);
}

void AttachmentStore::sort_list(List& list, uint32_t Entry::* place) {
    if (std::exchange(list.is_sorted, true)) return;
    std::erase_if(list.entries, [](const Listed& listed) { return listed.value == nullptr; });
    std::ranges::stable_sort(list.entries, {}, [&](const Listed& listed) { return entries_[listed.entry].rank; });
    number_places(list, place);
}

void AttachmentStore::sort_by_rank() {
    for (auto& [type, list] : by_type_) sort_list(list, &Entry::place_in_list);
    sort_list(behaviours_, &Entry::place_in_behaviours);
}

void AttachmentStore::sweep() {
    for (auto& [type, list] : by_type_) close_gaps(list, &Entry::place_in_list);
    close_gaps(behaviours_, &Entry::place_in_behaviours);
    // Taken out first, because a destructor may remove more.
    const auto dying = std::exchange(removed_, {});
}

detail::Attachment* AttachmentStore::find(Slot slot, const std::type_info& type) const {
    for (uint32_t index = first_of(slot); index != 0; index = entries_[index].next_of_node) {
        if (*entries_[index].type == type) return entries_[index].value.get();
    }
    return nullptr;
}

void AttachmentStore::each_of_node(Slot slot,
                                   FunctionRef<void(const std::type_info&, detail::Attachment&)> visit) const {
    for (uint32_t index = first_of(slot); index != 0; index = entries_[index].next_of_node) {
        visit(*entries_[index].type, *entries_[index].value);
    }
}

void AttachmentStore::each_of_type(const std::type_info& type, FunctionRef<void(Slot, detail::Attachment&)> visit) {
    const auto found = by_type_.find(type);
    if (found != by_type_.end()) each_in(found->second, visit);
}

std::span<const AttachmentStore::Listed> AttachmentStore::list_of(const std::type_info& type) const {
    const auto found = by_type_.find(type);
    return found != by_type_.end() ? std::span(found->second.entries) : std::span<const Listed>();
}

void AttachmentStore::each_in(const List& list, FunctionRef<void(Slot, detail::Attachment&)> visit) {
    const Hold hold(*this);
    // NOLINTNEXTLINE(modernize-loop-convert): a visit may grow the list, and so move it.
    for (size_t place = 0, count = list.entries.size(); place < count; ++place) {
        if (const Listed listed = list.entries[place]; listed.value) visit(listed.slot, *listed.value);
    }
}

} // namespace keel
