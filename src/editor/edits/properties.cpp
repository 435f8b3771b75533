// Edits that keep a state from before and a state from after.
#include "editor/edits.hpp"

#include "core/reversed.hpp"
#include "editor/edits/node_state.hpp"
#include "editor/edits/selection.hpp"
#include "gameplay/fields/component_types.hpp"
#include "scene/scene_data.hpp"

#include <unordered_map>

namespace keel {
namespace {

void sort_attachments_of(Scene& scene) {
    scene.data().attachments.sort_by_rank();
    if (scene.data().prototypes) scene.prototypes().data().attachments.sort_by_rank();
}

/// What became of some nodes. `Kept` is PlaceState or NodeState.
template <class Kept>
class NodeChanges {
public:
    struct Entry {
        Node node;
        Kept before;
        Kept after;
    };

    /// Of a node that is here already, it keeps the first state and the last.
    void add(Entry entry) {
        const auto [place, is_new] = places_.try_emplace(entry.node, entries_.size());
        bytes_ += entry.after.bytes();
        if (is_new) {
            bytes_ += entry.before.bytes() + bytes_of_place;
            entries_.push_back(std::move(entry));
        } else {
            Kept& after = entries_[place->second].after;
            bytes_ -= after.bytes();
            after = std::move(entry.after);
        }
    }

    void restore(Scene& scene, Kept Entry::* which) const {
        for (const Entry& entry : entries_) {
            if (entry.node) (entry.*which).restore(entry.node);
        }
        sort_attachments_of(scene);
    }

    /// If so, a value that was taken off and put on again also goes back to its place in the order of attaching.
    bool have_come_to_nothing(Scene& scene) const {
        if (!std::ranges::all_of(entries_, [](const Entry& entry) { return entry.before.is_same_as(entry.after); })) {
            return false;
        }
        for (const Entry& entry : entries_) {
            if (entry.node) entry.before.restore_order(entry.node);
        }
        sort_attachments_of(scene);
        return true;
    }

    size_t bytes() const { return bytes_; }

private:
    static constexpr size_t bytes_of_place = 64;
    struct NodeHash {
        size_t operator()(Node node) const { return SceneData::slot_of(node); }
    };

    std::vector<Entry> entries_;
    std::unordered_map<Node, size_t, NodeHash> places_;
    size_t bytes_ = 0;
};

struct EnvironmentChange {
    Environment before;
    Environment after;
};

template <class Subject>
Subject* subject_of(const Change& change) {
    const auto* const subject = std::any_cast<std::shared_ptr<Subject>>(&change.subject);
    return subject ? subject->get() : nullptr;
}

/// The open step's change that a drag may go on adding to, or null. It is the last, but that changes to nodes and to
/// the environment may pass each other.
template <class Subject>
Change* change_to_amend(History& history) {
    const std::span<Change> changes = history.open_changes();
    for (Change& change : reversed(changes)) {
        if (subject_of<Subject>(change)) return &change;
        if (!std::same_as<Subject, EnvironmentChange> && !subject_of<EnvironmentChange>(change)) break;
    }
    return nullptr;
}

template <class Changes>
Change empty_change_of_nodes(Scene& scene) {
    const auto changes = std::make_shared<Changes>();
    return {.undo = [changes, &scene] { changes->restore(scene, &Changes::Entry::before); },
            .redo = [changes, &scene] { changes->restore(scene, &Changes::Entry::after); },
            .is_void = [changes, &scene] { return changes->have_come_to_nothing(scene); },
            .subject = changes};
}

template <class Kept>
void record_node_changes(Document& document, std::string label,
                         std::vector<typename NodeChanges<Kept>::Entry> entries) {
    using Changes = NodeChanges<Kept>;
    History& history = document.history;
    const HistoryStep step(history, std::move(label));
    if (!change_to_amend<Changes>(history)) {
        remember_selection(document);
        history.record({}, empty_change_of_nodes<Changes>(document.scene));
    }
    Change& change = *change_to_amend<Changes>(history);
    Changes& changes = *subject_of<Changes>(change);
    for (auto& entry : entries) changes.add(std::move(entry));
    change.bytes = changes.bytes();
    history.note_amended();
}

template <class Kept>
bool edit_keeping(Document& document, std::string label, std::span<const Node> nodes, FunctionRef<void()> change) {
    std::vector<Kept> befores(nodes.begin(), nodes.end());
    try {
        change();
    } catch (...) {
        for (size_t i = 0; i < nodes.size(); ++i) {
            if (nodes[i]) befores[i].restore(nodes[i]);
        }
        sort_attachments_of(document.scene);
        throw;
    }

    std::vector<typename NodeChanges<Kept>::Entry> entries;
    for (size_t i = 0; i < nodes.size(); ++i) {
        if (!nodes[i]) continue;
        Kept after(nodes[i]);
        if (after.is_same_as(befores[i])) {
            befores[i].restore_order(nodes[i]);
        } else {
            entries.push_back({nodes[i].teleport(), std::move(befores[i]), std::move(after)});
        }
    }
    sort_attachments_of(document.scene);
    if (entries.empty()) return false;
    record_node_changes<Kept>(document, std::move(label), std::move(entries));
    return true;
}

/// A copy, since the change may alter the selection that they are a view of.
std::vector<Node> existing_nodes(std::span<const Node> nodes) {
    std::vector<Node> existing(nodes.begin(), nodes.end());
    std::erase_if(existing, [](Node node) { return !node; });
    return existing;
}

bool is_same_environment(Environment one, Environment other) {
    const auto fields_of = [](Environment& environment) {
        return capture_or_null([&](Fields& fields) { describe(fields, environment); });
    };
    return fields_of(one) == fields_of(other);
}

} // namespace

bool edit_nodes(Document& document, std::string label, std::span<const Node> nodes, FunctionRef<void()> change) {
    std::vector<Node> watched = existing_nodes(nodes);
    add_animated_parts(watched);
    return edit_keeping<NodeState>(document, std::move(label), watched, change);
}

bool edit_poses(Document& document, std::string label, std::span<const Node> nodes, FunctionRef<void()> change) {
    return edit_keeping<PlaceState>(document, std::move(label), existing_nodes(nodes), change);
}

bool edit_environment(Document& document, FunctionRef<void(Environment&)> change) {
    Environment& environment = document.scene.environment();
    Environment edited = environment;
    change(edited);
    if (is_same_environment(environment, edited)) return false;

    const Environment before = std::exchange(environment, edited);
    if (const Change* const earlier = change_to_amend<EnvironmentChange>(document.history)) {
        subject_of<EnvironmentChange>(*earlier)->after = edited;
        document.history.note_amended();
        return true;
    }
    const auto kept = std::make_shared<EnvironmentChange>(EnvironmentChange{before, edited});
    document.history.record("Edit environment",
                            {.undo = [kept, &environment] { environment = kept->before; },
                             .redo = [kept, &environment] { environment = kept->after; },
                             .bytes = sizeof(EnvironmentChange),
                             .is_void = [kept] { return is_same_environment(kept->before, kept->after); },
                             .subject = kept});
    return true;
}

} // namespace keel
