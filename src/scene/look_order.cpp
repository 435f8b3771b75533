#include "scene/look_order.hpp"

#include "scene/scene_data.hpp"

#include <algorithm>

namespace keel {

void LookOrder::on_taken(LookId look, Slot slot) {
    if (look == 0) return;
    if (look >= users_.size()) {
        users_.resize(look + 1);
        first_slots_.resize(look + 1);
    }
    Users& users = users_[look];
    if (users.count++ > 0 && slot > first_slots_[look]) return;
    first_slots_[look] = slot;
    users.has_lost_first = false;
}

void LookOrder::on_given_up(LookId look, Slot slot) {
    if (look == 0) return;
    Users& users = users_[look];
    --users.count;
    if (slot != first_slots_[look]) return;
    users.has_lost_first = true;
    if (!std::exchange(users.is_listed, true)) to_search_.push_back(look);
}

std::span<const Slot> LookOrder::first_slots(std::span<const Appearance> appearances) {
    // From the lowest up, so that no slot is read twice however many looks are searched for.
    std::ranges::sort(to_search_, {}, [&](LookId look) { return first_slots_[look]; });
    Slot slot = 0;
    for (const LookId look : to_search_) {
        Users& users = users_[look];
        users.is_listed = false;
        if (users.count == 0 || !users.has_lost_first) continue;
        for (slot = std::max(slot, first_slots_[look]); users.has_lost_first; ++slot) {
            const LookId met = appearances[slot].look;
            if (users_[met].has_lost_first) {
                users_[met].has_lost_first = false;
                first_slots_[met] = slot;
            }
        }
    }
    to_search_.clear();
    return first_slots_;
}

} // namespace keel
