#pragma once

#include "scene/hierarchy.hpp"
#include "scene/look_table.hpp"

namespace keel {

struct Appearance;

/// The lowest slot that has each look, hidden or not. Opaque looks are drawn in that order, so which of two faces in
/// one plane shows depends on the scene as it is, and not on how it came to be.
class LookOrder {
public:
    /// Call when a node takes a look, and when it gives one up.
    void on_taken(LookId look, Slot slot);
    void on_given_up(LookId look, Slot slot);

    /// By look. It means nothing for a look that no node has, and may stop short of one.
    std::span<const Slot> first_slots(std::span<const Appearance> appearances);

private:
    struct Users {
        uint32_t count = 0;
        bool has_lost_first = false; ///< Its entry in `first_slots_` is then only where to search from.
        bool is_listed = false;      ///< In `to_search_`.
    };

    std::vector<Slot> first_slots_;
    std::vector<Users> users_;
    std::vector<LookId> to_search_;
};

} // namespace keel
