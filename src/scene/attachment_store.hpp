#pragma once

#include <keel/core/function_ref.hpp>
#include <keel/scene/attachment.hpp>

#include "core/recycling_array.hpp"
#include "scene/hierarchy.hpp"

#include <typeindex>
#include <unordered_map>

namespace keel {

/// The values attached to nodes, listed by node and by type.
///
/// A value's destructor is the user's code and may call back into the scene. So removed values wait, and die only once
/// the outermost `Hold` ends, when no change or visit is half done.
class AttachmentStore {
public:
    class Hold {
    public:
        explicit Hold(AttachmentStore& store) : store_(store) { ++store_.holds_; }
        ~Hold() {
            if (--store_.holds_ == 0 && !store_.removed_.empty()) store_.sweep();
        }
        Hold(const Hold&) = delete;
        Hold& operator=(const Hold&) = delete;

    private:
        AttachmentStore& store_;
    };

    /// A place in a list. `value` is null where one was removed.
    struct Listed {
        detail::Attachment* value = nullptr;
        Slot slot = no_slot;
        uint32_t entry = 0;
    };

    /// Replaces a value of the same type.
    detail::Attachment& attach(Slot slot, const std::type_info& type, std::unique_ptr<detail::Attachment> value);
    void detach(Slot slot, const std::type_info& type);
    /// Call under a Hold.
    void detach_all(Slot slot) {
        while (first_of(slot) != 0) remove(first_of_node_[slot]);
    }
    /// Call under a Hold. Returns whether there were any.
    bool detach_everything();

    detail::Attachment* find(Slot slot, const std::type_info& type) const;
    void each_of_node(Slot slot, FunctionRef<void(const std::type_info&, detail::Attachment&)> visit) const;
    void each_of_type(const std::type_info& type, FunctionRef<void(Slot, detail::Attachment&)> visit);
    /// Oldest first. Good until the next change.
    std::span<const Listed> list_of(const std::type_info& type) const;
    /// The same list, for as long as the store lives.
    const std::vector<Listed>& lasting_list_of(const std::type_info& type) { return by_type_[type].entries; }
    /// Of every type, oldest first.
    void each_behaviour(FunctionRef<void(Slot, detail::Attachment&)> visit) { each_in(behaviours_, visit); }
    bool has_behaviours() const { return behaviours_.entries.size() > behaviours_.gaps; }

    // For undo. A value's rank is its place in the order of attaching: the first is 1, and none is given twice.

    /// 0 if there is no such value.
    uint64_t rank_of(Slot slot, const std::type_info& type) const;
    /// Gives a value the rank that one of its type on this node once had. The lists follow at `sort_by_rank`.
    void set_rank(Slot slot, const std::type_info& type, uint64_t rank);
    /// Not during a visit.
    void sort_by_rank();

private:
    /// Entries, oldest first. A removed one leaves a gap until there are enough to close up.
    struct List {
        std::vector<Listed> entries;
        size_t gaps = 0;
        bool is_sorted = true;
    };
    struct Entry {
        std::unique_ptr<detail::Attachment> value;
        const std::type_info* type = nullptr;
        List* list = nullptr;
        uint32_t place_in_list = 0;
        uint32_t place_in_behaviours = 0;
        Slot slot = no_slot;
        uint32_t next_of_node = 0;
        uint64_t rank = 0;
    };

    uint32_t first_of(Slot slot) const { return slot < first_of_node_.size() ? first_of_node_[slot] : 0; }
    /// Where the node's list holds its entry of this type, or the 0 that ends the list.
    uint32_t& link_to(Slot slot, const std::type_info& type);
    void remove(uint32_t& link);
    void each_in(const List& list, FunctionRef<void(Slot, detail::Attachment&)> visit);
    void close_gaps(List& list, uint32_t Entry::* place);
    void sort_list(List& list, uint32_t Entry::* place);
    void number_places(List& list, uint32_t Entry::* place);
    void sweep();

    RecyclingArray<Entry> entries_;
    /// Only as long as the highest slot with an attachment needs.
    std::vector<uint32_t> first_of_node_;
    std::unordered_map<std::type_index, List> by_type_;
    List behaviours_;
    std::vector<std::unique_ptr<detail::Attachment>> removed_;
    int holds_ = 0;
    uint64_t ranks_given_ = 0;
};

} // namespace keel
