#include "math/bounds_tree.hpp"

#include "math/bounds_tree_plan.hpp"

namespace keel {

BoundsTree::BoundsTree() {
    new_branch();
}

size_t BoundsTree::bytes() const {
    return branches_.capacity() * sizeof(Branch) + states_.capacity() * sizeof(State) +
           (spare_branches_.capacity() + places_.capacity()) * sizeof(uint32_t);
}

/// Makes `branch` the child in a lane, with the box and layers that it has now.
void BoundsTree::hang(uint32_t branch, Place place) {
    states_[branch].place = static_cast<uint32_t>(place);
    set_lane(place, branch, box_around(branches_[branch]), layers_in(branches_[branch]));
}

uint32_t BoundsTree::new_branch() {
    if (spare_branches_.empty()) {
        if (branches_.size() == branches_.capacity()) {
            branches_.reserve(branches_.size() + branches_.size() / 4 + 1);
            states_.reserve(branches_.capacity());
        }
        spare_branches_.push_back(static_cast<uint32_t>(branches_.size()));
        branches_.emplace_back();
        states_.emplace_back();
    }
    const uint32_t branch = spare_branches_.back();
    spare_branches_.pop_back();
    for (size_t lane = 0; lane < width; ++lane) clear_lane(branch * width + lane);
    return branch;
}

/// Empties a lane into `entries`, and makes its branches spare. The counts and boxes above are left to the caller.
void BoundsTree::take_lane(Place place, std::vector<Entry>& entries) {
    const Branch& branch = branches_[place / width];
    const size_t lane = place % width;
    if (branch.layers[lane] == 0) return;
    const uint32_t child = branch.children[lane];
    if (child & item_bit) {
        entries.push_back(entry_at(place));
    } else {
        for (size_t below = width; below-- > 0;) take_lane(child * width + below, entries);
        states_[child] = {};
        spare_branches_.push_back(child);
    }
    clear_lane(place);
}

/// The share of a branch's items that a ray through its box has still to consider after testing its lanes.
float BoundsTree::looseness(uint32_t branch) const {
    const Branch& lanes = branches_[branch];
    float sum = 0;
    for (size_t lane = 0; lane < width; ++lane)
        sum += half_area(lanes.box(lane)) * static_cast<float>(count_in_lane(lanes, lane));
    return sum > 0 ? sum / (half_area(box_around(lanes)) * static_cast<float>(item_count(branch))) : 0;
}

/// Counts changes below a branch, and returns whether to rebuild it: never before they are enough to pay for that.
bool BoundsTree::wears_out(uint32_t branch, uint32_t changes) {
    constexpr uint32_t items_paid_by_a_change = 4;
    State& state = states_[branch];
    if (state.item_count <= width) return false;
    state.changes += changes;
    if (state.changes < state.item_count / items_paid_by_a_change) return false;
    state.changes = 0;
    return looseness(branch) > state.looseness_limit;
}

/// Fills an empty branch.
void BoundsTree::adopt(const TreePlan& plan, uint32_t planned, uint32_t branch) {
    uint32_t count = 0;
    Place place = branch * width;
    for (const uint32_t child : plan.branches[planned]) {
        if (child == TreePlan::no_child) break;
        if (child & item_bit) {
            put(plan.entries[child & ~item_bit], place++);
            ++count;
        } else {
            const uint32_t below = new_branch();
            adopt(plan, child, below);
            hang(below, place++);
            count += item_count(below);
        }
    }
    State& state = states_[branch];
    state = {.place = state.place, .item_count = count, .settled_area = half_area(box_around(branches_[branch]))};
    // One that is all items is judged only once it has outgrown its lanes, and is then worth a rebuild.
    constexpr float tolerance = 1.5f;
    const float built = count > width ? looseness(branch) : 0;
    state.looseness_limit = std::min(built * tolerance, (1 + built) / 2);
}

/// Only the root can take further `entries`.
void BoundsTree::rebuild(uint32_t branch, size_t depth, std::vector<Entry> entries) {
    entries.reserve(entries.size() + item_count(branch));
    for (size_t lane = width; lane-- > 0;) take_lane(branch * width + lane, entries);
    const TreePlan plan = plan_tree(std::move(entries), depth);
    if (branch == 0) {
        branches_ = std::vector<Branch>();
        states_ = std::vector<State>();
        spare_branches_ = std::vector<uint32_t>();
        branches_.reserve(plan.branch_count);
        states_.reserve(plan.branch_count);
        new_branch();
    }
    adopt(plan, 0, branch);
}

bool BoundsTree::is_consistent_below(uint32_t branch, size_t depth, size_t& reached) const {
    ++reached;
    const Branch& lanes = branches_[branch];
    uint32_t count = 0;
    for (size_t lane = 0; lane < width; ++lane) {
        const Place place = branch * width + lane;
        const uint32_t child = lanes.children[lane];
        const Box box = lanes.box(lane);
        count += count_in_lane(lanes, lane);
        if (lanes.layers[lane] == 0) {
            if (box != Box()) return false;
        } else if (child & item_bit) {
            if (places_[child & ~item_bit] != place || !is_finite(box.min) || !is_finite(box.max)) return false;
        } else if (states_[child].place != place ||
                   !holds(entry_at(place), {box_around(branches_[child]), child, layers_in(branches_[child])}) ||
                   !is_consistent_below(child, depth + 1, reached)) {
            return false;
        }
    }
    return depth < max_depth && count == item_count(branch) && !states_[branch].needs_refit;
}

bool BoundsTree::is_consistent() const {
    size_t reached = 0;
    const size_t placed = places_.size() - std::ranges::count(places_, nowhere);
    return is_consistent_below(0, 0, reached) && reached + spare_branches_.size() == branches_.size() &&
           placed == item_count(0);
}

} // namespace keel
