// An update writes the new boxes into their lanes and refits the branches above them. Two things keep the tree good:
// what strays far from its neighbours is inserted again, and a branch that has grown loose is rebuilt.
#include <keel/core/parallel.hpp>

#include "math/bounds_tree_plan.hpp"

#include <hwy/cache_control.h>

#include <atomic>
#include <mutex>
#include <numeric>
#include <utility>

namespace keel {
namespace {

constexpr size_t entries_per_task = 1024;
constexpr size_t entries_per_batch = 64;
/// A branch whose area movement has multiplied by this has a stray in it.
constexpr float swelling_limit = 2;
constexpr uint32_t most_items_in_a_stray = 64;
/// Inserting one item takes about as long as building this many.
constexpr size_t cost_of_an_insertion = 4;
/// Deeper than a new tree ever is, and shallow enough that a rebuild from there stays within `max_depth`.
constexpr size_t deepest_insertion = 22;

/// The used lane without which a branch's box would be smallest.
size_t farthest_lane(const BoundsTree::Branch& branch) {
    std::array<Box, BoundsTree::width + 1> from;
    for (size_t lane = BoundsTree::width; lane-- > 0;) {
        from[lane] = from[lane + 1];
        from[lane].include(branch.box(lane));
    }
    std::array<float, BoundsTree::width> areas_without;
    Box before;
    for (size_t lane = 0; lane < BoundsTree::width; ++lane) {
        from[lane + 1].include(before);
        areas_without[lane] = branch.layers[lane] ? half_area(from[lane + 1]) : std::numeric_limits<float>::infinity();
        before.include(branch.box(lane));
    }
    return std::ranges::min_element(areas_without) - areas_without.begin();
}

} // namespace

/// What the threads of an update leave for one thread to do.
struct BoundsTree::Repairs {
    bool is_shared = false;
    std::mutex mutex; ///< Guards the rest, and the tree's spare branches.
    std::vector<Entry> homeless;
    std::vector<std::pair<size_t, uint32_t>> worn; ///< Depths and branches.
};

void BoundsTree::update(std::span<const uint32_t> items, size_t item_limit, Describe describe) {
    if (places_.size() < item_limit) places_.resize(item_limit, nowhere);
    ++update_count_;
    Repairs repairs{.is_shared = items.size() > entries_per_task};
    std::vector<std::vector<Entry>> arrivals(items.size() / entries_per_task + 1);
    parallel_for(items.size(), entries_per_task, [&](size_t begin, size_t end) {
        std::vector<Entry>& arrived = arrivals[begin / entries_per_task];
        std::array<Entry, entries_per_batch> batch;
        for (; begin < end; begin += batch.size()) {
            const std::span entries = std::span(batch).first(std::min(batch.size(), end - begin));
            for (size_t index = 0; index < entries.size(); ++index) {
                entries[index] = {.item = items[begin + index]};
                hwy::Prefetch(&places_[entries[index].item]);
            }
            describe(entries);
            prefetch_places(entries);
            write(entries, arrived);
        }
    });
    const size_t spare_before = spare_branches_.size();
    if (states_[0].needs_refit) refit(0, 0, repairs);

    // The order in which threads finish must not shape the tree.
    std::ranges::sort(std::span(spare_branches_).subspan(spare_before));
    std::ranges::sort(repairs.homeless, {}, &Entry::item);
    size_t homeless_count = repairs.homeless.size();
    for (const std::vector<Entry>& arrived : arrivals) homeless_count += arrived.size();
    repairs.homeless.reserve(homeless_count);
    for (const std::vector<Entry>& arrived : std::exchange(arrivals, {}))
        repairs.homeless.insert(repairs.homeless.end(), arrived.begin(), arrived.end());
    repair(repairs);
}

void BoundsTree::prefetch_places(std::span<const Entry> entries) const {
    for (const Entry& entry : entries) {
        const Place place = places_[entry.item];
        if (place == nowhere) continue;
        branches_[place / width].prefetch();
        hwy::Prefetch(&states_[place / width]);
    }
    for (const Entry& entry : entries) {
        const Place place = places_[entry.item];
        const Place above = place == nowhere ? nowhere : states_[place / width].place;
        if (above != nowhere) branches_[above / width].prefetch();
    }
}

/// Most small moves stay inside the branch's box. It is refitted now and then all the same, so that it can shrink.
bool BoundsTree::can_skip_refit(size_t branch, const Entry& moved) const {
    constexpr size_t updates_per_refit = 16;
    const Place above = states_[branch].place;
    return above != nowhere && (branch + update_count_) % updates_per_refit != 0 && holds(entry_at(above), moved);
}

/// Moves and removes items in their own lanes, and marks the branches above.
void BoundsTree::write(std::span<const Entry> entries, std::vector<Entry>& arrived) {
    for (const Entry& entry : entries) {
        const Place place = places_[entry.item];
        if (place == nowhere) {
            if (entry.layers != 0) arrived.push_back(entry);
        } else if (entry.layers == 0) {
            clear_lane(place);
            places_[entry.item] = nowhere;
            mark_for_refit(place);
        } else {
            set_lane(place, entry.item | item_bit, entry.box, entry.layers);
            if (!can_skip_refit(place / width, entry)) mark_for_refit(place);
        }
    }
}

void BoundsTree::mark_for_refit(Place place) {
    for (; place != nowhere; place = states_[place / width].place) {
        const std::atomic_ref needs_refit(states_[place / width].needs_refit);
        if (needs_refit.load(std::memory_order_relaxed)) return;
        needs_refit.store(true, std::memory_order_relaxed);
    }
}

/// Returns about how many items changed below the branch.
uint32_t BoundsTree::refit(uint32_t branch, size_t depth, Repairs& repairs) {
    const Branch& lanes = branches_[branch];
    State& state = states_[branch];
    std::array<size_t, width> marked;
    size_t marked_count = 0;
    for (size_t lane = 0; lane < width; ++lane) {
        const uint32_t child = lanes.children[lane];
        if (child & item_bit) continue;
        marked[marked_count] = lane;
        marked_count += states_[child].needs_refit;
    }
    for (const size_t lane : std::span(marked).first(marked_count)) branches_[lanes.children[lane]].prefetch();
    std::array<uint32_t, width> changes{};
    const auto refit_marked = [&](size_t begin, size_t end) {
        for (size_t index = begin; index < end; ++index)
            changes[index] = refit(lanes.children[marked[index]], depth + 1, repairs);
    };
    if (repairs.is_shared && state.item_count > width * entries_per_task) {
        parallel_for(marked_count, 1, refit_marked);
    } else {
        refit_marked(0, marked_count);
    }

    state.needs_refit = false;
    state.item_count = 0;
    for (size_t lane = 0; lane < width; ++lane) state.item_count += count_in_lane(lanes, lane);
    if (branch != 0) refit_lane_above(branch, repairs);
    const uint32_t all_changes = std::max(1u, std::reduce(changes.begin(), changes.end()));
    if (wears_out(branch, all_changes)) {
        const std::scoped_lock lock(repairs.mutex);
        state.is_worn = true;
        repairs.worn.emplace_back(depth, branch);
    }
    return all_changes;
}

void BoundsTree::refit_lane_above(uint32_t branch, Repairs& repairs) {
    const Branch& lanes = branches_[branch];
    State& state = states_[branch];
    Box box = box_around(lanes);
    if (half_area(box) > state.settled_area * swelling_limit) {
        evict_strays(branch, repairs);
        box = box_around(lanes);
    }
    state.settled_area = std::min(state.settled_area, half_area(box) * swelling_limit);
    if (state.item_count > 1) return set_lane(state.place, branch, box, layers_in(lanes));

    // A last item takes its branch's place.
    const Place place = state.place;
    const std::scoped_lock lock(repairs.mutex);
    const size_t homeless_before = repairs.homeless.size();
    take_lane(place, repairs.homeless);
    if (repairs.homeless.size() == homeless_before) return;
    put(repairs.homeless.back(), place);
    repairs.homeless.pop_back();
}

void BoundsTree::evict_strays(uint32_t branch, Repairs& repairs) {
    const Branch& lanes = branches_[branch];
    State& state = states_[branch];
    while (half_area(box_around(lanes)) > state.settled_area * swelling_limit) {
        const size_t lane = farthest_lane(lanes);
        const uint32_t count = count_in_lane(lanes, lane);
        if (count > most_items_in_a_stray || count == state.item_count) {
            state.settled_area = half_area(box_around(lanes));
            return;
        }
        state.item_count -= count;
        const std::scoped_lock lock(repairs.mutex);
        take_lane(branch * width + lane, repairs.homeless);
    }
}

void BoundsTree::repair(Repairs& repairs) {
    const bool is_mostly_spare = spare_branches_.size() > branches_.size() / 2 + width;
    if (is_mostly_spare || states_[0].is_worn || repairs.homeless.size() * cost_of_an_insertion > item_count(0)) {
        return rebuild(0, 0, std::move(repairs.homeless));
    }
    // Highest first: that clears the marks of those below.
    std::ranges::sort(repairs.worn);
    for (const auto& [depth, branch] : repairs.worn) {
        if (states_[branch].is_worn) rebuild(branch, depth);
    }
    for (const Entry& entry : repairs.homeless) insert(entry);
}

/// A free lane if there is one, or else the one where the box adds least to the area that its items are behind.
size_t BoundsTree::cheapest_lane(const Branch& branch, const Box& box) const {
    std::array<std::pair<float, uint32_t>, width> costs;
    for (size_t lane = 0; lane < width; ++lane) {
        if (branch.layers[lane] == 0) return lane;
        Box grown = branch.box(lane);
        grown.include(box);
        const uint32_t count = count_in_lane(branch, lane);
        const float growth = half_area(grown) - half_area(branch.box(lane));
        costs[lane] = {growth * static_cast<float>(count) + half_area(grown), count};
    }
    return std::ranges::min_element(costs) - costs.begin();
}

void BoundsTree::insert(const Entry& entry) {
    std::array<uint32_t, max_depth + 1> path{};
    size_t depth = 0;
    for (;; ++depth) {
        if (depth == deepest_insertion) return rebuild(0, 0, {entry});
        const Branch& lanes = branches_[path[depth]];
        const size_t lane = cheapest_lane(lanes, entry.box);
        const Place place = path[depth] * width + lane;
        if (lanes.layers[lane] == 0) {
            put(entry, place);
            break;
        }
        path[depth + 1] = lanes.children[lane] & item_bit ? push_down(place) : lanes.children[lane];
    }
    size_t worn_depth = max_depth;
    for (size_t level = depth + 1; level-- > 0;) {
        State& state = states_[path[level]];
        ++state.item_count;
        if (level > 0) {
            const Branch& above = branches_[state.place / width];
            const float area_before = half_area(above.box(state.place % width));
            hang(path[level], state.place);
            state.settled_area += half_area(above.box(state.place % width)) - area_before;
        }
        if (wears_out(path[level], 1)) worn_depth = level;
    }
    if (worn_depth != max_depth) rebuild(path[worn_depth], worn_depth);
}

/// Gives the item in a lane a branch of its own there, and returns that.
uint32_t BoundsTree::push_down(Place place) {
    const uint32_t branch = new_branch();
    const Entry entry = entry_at(place);
    put(entry, branch * width);
    states_[branch] = {.item_count = 1, .settled_area = half_area(entry.box)};
    hang(branch, place);
    return branch;
}

} // namespace keel
