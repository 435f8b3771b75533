#include "inspector/subtree_marks.hpp"

#include "scene/scene_data.hpp"

#include <utility>

namespace keel {

std::vector<SubtreeMarks::Mark>& SubtreeMarks::marks_of(Node node) {
    const SceneData* const scene = SceneData::of(node);
    for (SceneMarks& marks : scenes_) {
        if (marks.scene == scene) return marks.by_slot;
    }
    scenes_.push_back({scene, std::vector<Mark>(scene->nodes.slot_count())});
    scenes_.back().by_slot[root_slot] = Mark::Outside;
    return scenes_.back().by_slot;
}

bool SubtreeMarks::mark(Node top) {
    return std::exchange(marks_of(top)[SceneData::slot_of(top)], Mark::Inside) != Mark::Inside;
}

bool SubtreeMarks::covers(Node node) {
    if (!SceneData::is_live(node)) return false;
    std::vector<Mark>& marks = marks_of(node);
    const Hierarchy& nodes = SceneData::of(node)->nodes;
    Slot known = SceneData::slot_of(node);
    while (marks[known] == Mark::Unknown) known = nodes.parent(known);
    for (Slot slot = SceneData::slot_of(node); slot != known; slot = nodes.parent(slot)) marks[slot] = marks[known];
    return marks[known] == Mark::Inside;
}

std::vector<Node> topmost_of(std::span<const Node> nodes) {
    SubtreeMarks marks;
    std::vector<Node> tops;
    for (const Node node : nodes) {
        if (node && marks.mark(node)) tops.push_back(node);
    }
    std::erase_if(tops, [&](Node node) { return marks.covers(node.parent()); });
    return tops;
}

} // namespace keel
