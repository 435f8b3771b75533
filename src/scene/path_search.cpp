#include "scene/path_search.hpp"

#include <algorithm>

namespace keel {
namespace {

/// A fleet has thousands of nodes named "gun", and a level thousands of nodes under one: neither the index nor a walk
/// is always quick. So the routes to the answer take turns with a growing budget, and the quickest decides.
class PathSearch {
public:
    PathSearch(const Hierarchy& nodes, const LabelIndex& names, Slot scope,
               std::span<const LabelIndex::Label* const> path)
        : nodes_(nodes), names_(names), scope_(scope), path_(path) {}

    Slot run() {
        for (size_t budget = 16;; budget *= 4) {
            const auto finishes = [&](const auto& route) {
                steps_left_ = budget;
                return route();
            };
            bool finished =
                finishes([&] { return consider_last_name(); }) || finishes([&] { return consider_all_below(scope_); });
            for (size_t i = 0; !finished && i + 1 < path_.size(); ++i) {
                finished = finishes([&] { return consider_all_below(*path_[i]); });
            }
            if (finished) return oldest_ ? oldest_->slot : no_slot;
        }
    }

private:
    // Each of these returns whether it finished within the budget.

    bool consider_last_name() {
        for (auto* entry = names_.first_carrier(path_.back()); entry; entry = names_.next_carrier(*entry)) {
            if (!consider(entry->slot)) return false;
            // The index lists the oldest first.
            if (entry == oldest_) break;
        }
        return true;
    }

    bool consider_all_below(const LabelIndex::Label& name) {
        for (auto* entry = names_.first_carrier(&name); entry; entry = names_.next_carrier(*entry)) {
            if (steps_left_-- == 0 || !consider_all_below(entry->slot)) return false;
        }
        return true;
    }

    bool consider_all_below(Slot top) {
        for (Slot slot = nodes_.next_in_subtree(top, top); slot != no_slot; slot = nodes_.next_in_subtree(slot, top)) {
            if (!consider(slot)) return false;
        }
        return true;
    }

    bool consider(Slot slot) {
        if (steps_left_-- == 0) return false;
        const LabelIndex::Entry* name = names_.first_of_node(slot);
        if (name && (!oldest_ || name->age_rank < oldest_->age_rank) && ends_path(slot)) oldest_ = name;
        return true;
    }

    bool ends_path(Slot slot) const {
        for (size_t remaining = path_.size(); remaining > 0; --remaining) {
            const LabelIndex::Entry* name = names_.first_of_node(slot);
            if (!name || name->label != path_[remaining - 1]) return false;
            slot = nodes_.parent(slot);
        }
        return nodes_.is_within(slot, scope_);
    }

    const Hierarchy& nodes_;
    const LabelIndex& names_;
    Slot scope_;
    std::span<const LabelIndex::Label* const> path_;
    size_t steps_left_ = 0;
    const LabelIndex::Entry* oldest_ = nullptr;
};

} // namespace

Slot find_by_name_or_path(const Hierarchy& nodes, const LabelIndex& names, Slot scope, std::string_view text) {
    // A name may itself hold a slash.
    if (const LabelIndex::Label* whole = names.find(text)) {
        const Slot found = PathSearch(nodes, names, scope, {&whole, 1}).run();
        if (found != no_slot || text.find('/') == std::string_view::npos) return found;
    }
    std::vector<const LabelIndex::Label*> path;
    for (size_t begin = 0; begin <= text.size();) {
        const size_t end = std::min(text.find('/', begin), text.size());
        path.push_back(names.find(text.substr(begin, end - begin)));
        if (!path.back()) return no_slot;
        begin = end + 1;
    }
    return PathSearch(nodes, names, scope, path).run();
}

} // namespace keel
