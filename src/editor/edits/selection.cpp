#include "editor/edits/selection.hpp"

#include "core/reversed.hpp"
#include "editor/edits.hpp"
#include "inspector/subtree_marks.hpp"
#include "scene/scene_data.hpp"

#include <algorithm>

namespace keel {
namespace {

/// Answers `is_in_level` for many nodes, in linear time however deep they are.
class LevelMembers {
public:
    bool contains(Node node) {
        if (!SceneData::is_live(node)) return false;
        if (std::ranges::find(scenes_, SceneData::of(node)) == scenes_.end()) {
            scenes_.push_back(SceneData::of(node));
            node.scene().each<Transient>([&](Node top, Transient&) { left_out_.mark(top); });
        }
        return !left_out_.covers(node);
    }

private:
    std::vector<const SceneData*> scenes_;
    SubtreeMarks left_out_;
};

} // namespace

bool is_in_level(Node node) {
    if (!node) return false;
    for (; node; node = node.parent()) {
        if (node.try_get<Transient>()) return false;
    }
    return true;
}

std::vector<Node> nodes_in_level(std::span<const Node> nodes) {
    LevelMembers level;
    std::vector<Node> kept;
    kept.reserve(nodes.size());
    std::ranges::copy_if(nodes, std::back_inserter(kept), [&](Node node) { return level.contains(node); });
    return kept;
}

std::vector<Node> selected_nodes(const Document& document) {
    return nodes_in_level(document.selection);
}

std::vector<Node> selected_tops(const Document& document) {
    return topmost_of(selected_nodes(document));
}

Node active_node(const Document& document) {
    LevelMembers level;
    for (const Node node : reversed(document.selection)) {
        if (level.contains(node)) return node;
    }
    return {};
}

void remember_selection(Document& document) {
    if (!document.history.open_changes().empty()) return;
    const auto selection = std::make_shared<const std::vector<Node>>(document.selection);
    const auto restore = [&document, selection] { document.selection = *selection; };
    document.history.record(
        {},
        {.undo = restore, .redo = restore, .bytes = selection->size() * sizeof(Node), .is_void = [] { return true; }});
}

} // namespace keel
