// Edits to the tree. Adding, deleting and reparenting are all moves, to or from the bin if need be.
#include "editor/edits.hpp"

#include <keel/terrain/terrain.hpp>

#include "core/fail.hpp"
#include "core/reversed.hpp"
#include "editor/edits/selection.hpp"
#include "editor/edits/structure.hpp"
#include "inspector/reparenting.hpp"
#include "inspector/subtree_marks.hpp"
#include "scene/scene_data.hpp"

namespace keel {
namespace {

struct DeletedNodes {
    Node bin;
};

/// What a scene's deleted nodes are kept under.
Node bin_of(Scene& scene) {
    Node& bin = scene.shared<DeletedNodes>().bin;
    if (!bin) {
        bin = scene.add().set_visible(false);
        bin.attach(Transient());
    }
    return bin;
}

TreeMove move_to_bin(Node node) {
    return {node, {.parent = bin_of(node.scene()), .pose = stored_pose(node)}};
}

/// The editor's own nodes come and go outside the history, so no place counts on one.
TreePlace present_place_of(Node node) {
    Node before = node.next_sibling();
    while (before && before.try_get<Transient>()) before = before.next_sibling();
    return {node.parent(), before, stored_pose(node)};
}

/// Makes the move, and leaves in it the one that takes it back.
void trade_places(TreeMove& move) {
    if (!move.node || (move.place.parent != Node() && !move.place.parent)) return;
    const TreePlace left = present_place_of(move.node);
    carry_out(move);
    move.place = left;
}

void destroy_binned(std::span<const TreeMove> moves) {
    for (const TreeMove& move : moves) {
        if (move.node && move.node.parent() == bin_of(move.node.scene())) move.node.destroy();
    }
}

enum class Binned { Never, WhenDone, WhenUndone };

/// `moves` would take back what has been done, from the last to the first.
Change change_of_moves(std::vector<TreeMove> moves, Binned binned) {
    const auto kept = std::make_shared<std::vector<TreeMove>>(std::move(moves));
    const auto forget = [kept, binned](bool done) {
        if (binned == (done ? Binned::WhenDone : Binned::WhenUndone)) destroy_binned(*kept);
    };
    return {.undo = [kept] { std::ranges::for_each(reversed(*kept), trade_places); },
            .redo = [kept] { std::ranges::for_each(*kept, trade_places); },
            .forget = forget,
            .bytes = kept->size() * sizeof(TreeMove)};
}

/// Meshes and textures are left out, since other nodes mostly share them.
size_t bytes_of_subtree(Node top) {
    constexpr size_t bytes_per_node = 256;
    SceneData& data = *SceneData::of(top);
    size_t bytes = 0;
    data.nodes.walk(SceneData::slot_of(top), [&](Slot slot) {
        bytes += bytes_per_node;
        if (const auto* terrain = data.handle(slot).try_get<Terrain>()) {
            bytes += sizeof(float) * terrain->samples().x * terrain->samples().y;
        }
        return true;
    });
    return bytes;
}

} // namespace

void record_additions(Document& document, std::span<const Node> added) {
    std::vector<TreeMove> moves(added.size());
    std::ranges::transform(added, moves.begin(), move_to_bin);
    remember_selection(document);
    document.history.record({}, change_of_moves(std::move(moves), Binned::WhenUndone));
}

void record_deletions(Document& document, std::span<const Node> tops) {
    if (tops.empty()) return;
    std::vector<TreeMove> moves(tops.size());
    std::ranges::transform(tops, moves.begin(), move_to_bin);
    Change change = change_of_moves(std::move(moves), Binned::WhenDone);
    for (const Node top : tops) change.bytes += bytes_of_subtree(top);
    change.redo = [&document, remove = std::move(change.redo)] {
        remove();
        document.selection = selected_nodes(document);
    };
    remember_selection(document);
    change.redo();
    document.history.record({}, std::move(change));
}

Node record_added(Document& document, std::string label, Node added) {
    if (!added) fail("record_added: the node is empty or has been destroyed");
    const HistoryStep step(document.history, std::move(label));
    record_additions(document, {&added, 1});

    // The caller selects it afterwards, if at all, so that is known only once it is undone.
    const auto was_active = std::make_shared<bool>();
    std::vector<Node>& selection = document.selection;
    const auto note = [&selection, added, was_active] {
        *was_active = !selection.empty() && selection.back() == added;
    };
    const auto select = [&selection, added, was_active] {
        if (*was_active) selection = {added};
    };
    document.history.record({}, {.undo = note, .redo = select});
    return added;
}

void delete_nodes(Document& document, std::span<const Node> nodes) {
    const std::vector<Node> tops = topmost_of(nodes_in_level(nodes));
    const HistoryStep step(document.history, "Delete");
    record_deletions(document, tops);
}

void reparent_nodes(Document& document, std::span<const Node> nodes, Node parent, Node before) {
    if (parent != Node() && !is_in_level(parent)) fail("Reparent: the new parent is not in the level");
    std::vector<TreeMove> moves = plan_reparenting(nodes_in_level(nodes), parent, before);
    if (moves.empty()) return;
    const HistoryStep step(document.history, "Reparent");
    Change change = change_of_moves(std::move(moves), Binned::Never);
    remember_selection(document);
    change.redo();
    document.history.record({}, std::move(change));
}

} // namespace keel
