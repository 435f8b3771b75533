#include "inspector/reparenting.hpp"

#include <keel/gameplay/camera.hpp>

#include "core/fail.hpp"
#include "inspector/subtree_marks.hpp"
#include "scene/scene_data.hpp"

namespace keel {
namespace {

void check_destination(std::span<const Node> tops, Node parent, Node before) {
    if (parent != Node() && !parent) fail("Reparent: the new parent has been destroyed");
    if (before != Node() && (!before || before.parent() != parent)) {
        fail("Reparent: the node to go before is not a child of the new parent");
    }
    const Node anchor = parent ? parent : before;
    for (const Node top : tops) {
        if (anchor && SceneData::of(top) != SceneData::of(anchor)) fail("Reparent: the new parent is in another scene");
    }
}

/// Such a camera would chase itself for ever.
void check_carrying_cameras(SubtreeMarks& moving, Node parent) {
    for (Node above = parent; above; above = above.parent()) {
        if (!above.try_get<Lens>()) continue;
        const CameraRig rig = Camera(above).rig();
        if (moving.covers(rig.subject) || moving.covers(rig.target)) {
            fail("Reparent: a camera cannot carry a node that it follows");
        }
    }
}

bool already_stand_before(std::span<const Node> tops, Node parent, Node before) {
    for (size_t i = 0; i < tops.size(); ++i) {
        const Node next = i + 1 < tops.size() ? tops[i + 1] : before;
        if (tops[i].parent() != parent || tops[i].next_sibling() != next) return false;
    }
    return true;
}

Transform pose_kept_under(Node parent, Node node) {
    if (node.parent() == parent) return stored_pose(node);
    const Slot slot = SceneData::slot_of(node);
    return local_pose_for(*SceneData::of(node), slot, SceneData::slot_of(parent), node.world_matrix(), "set_parent")
        .transform;
}

} // namespace

Transform stored_pose(Node node) {
    const LocalPose& local = checked(node, "local_transform").nodes[SceneData::slot_of(node)].local;
    return {local.position, local.rotation, local.scale};
}

void store_pose(Node node, const Transform& pose) {
    assign(checked(node, "set_local_transform").poses.edit(SceneData::slot_of(node)), pose);
    node.teleport();
}

void carry_out(const TreeMove& move) {
    const auto& [parent, before, pose] = move.place;
    checked(move.node, "set_parent").reparent(SceneData::slot_of(move.node), SceneData::slot_of(parent));
    if (before && before.parent() == parent) move.node.place_before(before);
    store_pose(move.node, pose);
}

std::vector<TreeMove> plan_reparenting(std::span<const Node> nodes, Node parent, Node before) {
    const std::vector<Node> tops = topmost_of(nodes);
    check_destination(tops, parent, before);
    SubtreeMarks moving;
    for (const Node top : tops) moving.mark(top);
    if (moving.covers(parent)) fail("Reparent: a node cannot go under itself or one of its descendants");
    check_carrying_cameras(moving, parent);
    while (moving.covers(before)) before = before.next_sibling();

    std::vector<TreeMove> moves;
    if (already_stand_before(tops, parent, before)) return moves;
    moves.reserve(tops.size());
    for (const Node top : tops) moves.push_back({top, {parent, before, pose_kept_under(parent, top)}});
    return moves;
}

} // namespace keel
