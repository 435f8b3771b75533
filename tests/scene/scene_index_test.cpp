#include <keel/assets/primitives.hpp>
#include <keel/math/random.hpp>

#include "scene/scene_data.hpp"

#include <gtest/gtest.h>

#include <map>

namespace keel {
namespace {

std::map<Slot, BoundsTree::Entry> entries_of(const BoundsTree& tree) {
    std::map<Slot, BoundsTree::Entry> entries;
    for (const BoundsTree::Branch& branch : tree.branches()) {
        for (size_t lane = 0; lane < BoundsTree::width; ++lane) {
            if (branch.layers[lane] == 0 || !(branch.children[lane] & BoundsTree::item_bit)) continue;
            const Slot slot = branch.children[lane] & ~BoundsTree::item_bit;
            entries[slot] = {branch.box(lane), slot, branch.layers[lane]};
        }
    }
    return entries;
}

void expect_index_to_match(SceneData& data, const BoundsTree& tree, const std::vector<Node>& nodes, float blend) {
    ASSERT_TRUE(tree.is_consistent());
    const auto entries = entries_of(tree);
    ASSERT_EQ(entries.size(), data.drawable_count);
    const std::vector<Affine> worlds(data.poses.worlds(), data.poses.worlds() + data.nodes.slot_count());
    for (const Node& node : nodes) {
        if (!node.mesh() || !node.is_visible()) continue;
        const Slot slot = SceneData::slot_of(node);
        mat4 matrix(1);
        for (Node above = node; blend == 1 && above; above = above.parent())
            matrix = above.local_transform().matrix() * matrix;
        if (blend < 1) matrix = node.drawn_matrix(blend);
        const Box expected = node.mesh().bounds().transformed(matrix);
        const BoundsTree::Entry& entry = entries.at(slot);
        ASSERT_LT(glm::distance(entry.box.min, expected.min) + glm::distance(entry.box.max, expected.max), 0.01f);
        ASSERT_LT(glm::distance(worlds[slot].position(), vec3(matrix[3])), 0.01f);
        ASSERT_EQ(entry.layers, layer_mask(node.layer()));
    }
}

void change_at_random(Scene& scene, std::vector<Node>& nodes, Random& random) {
    // All three reach equally far.
    const auto any_mesh = [&] { return box(random.pick({vec3(1, 2, 3), vec3(3, 1, 2), vec3(2, 3, 1)})); };
    if (nodes.size() < 60) {
        nodes.push_back(scene.add(any_mesh()));
        if (random.chance(0.5f) && nodes.size() > 1)
            nodes.back().set_parent(nodes[random.integer(0, static_cast<int>(nodes.size()) - 2)]);
    }
    Node node = random.pick(nodes);
    const Node other = random.pick(nodes);
    switch (random.integer(0, 11)) {
        case 0:
            node.destroy();
            std::erase_if(nodes, [](const Node& held) { return !held; });
            break;
        case 1:
            if (!SceneData::of(node)->nodes.is_within(SceneData::slot_of(other), SceneData::slot_of(node)))
                node.set_parent(other);
            break;
        case 2:
            node.set_visible(random.chance(0.8f));
            break;
        case 3:
            node.set_mesh(random.chance(0.2f) ? Mesh() : any_mesh());
            break;
        case 4:
            node.set_layer(random.integer(0, 31));
            break;
        case 5:
            node.world_matrix();
            break;
        case 6:
            node.turn(random.angle());
            break;
        default:
            node.set_local_position(random.direction() * 20.0f);
    }
}

TEST(SceneIndex, FollowsEveryKindOfChangeHoweverSeldomItIsAsked) {
    for (const float asking : {1.0f, 0.3f, 0.02f}) {
        Random random(7);
        Scene scene;
        SceneData& data = *SceneData::of(scene.add());
        std::vector<Node> nodes;
        for (int step = 0; step < 2500; ++step) {
            if (random.chance(0.8f)) change_at_random(scene, nodes, random);
            if (random.chance(0.02f)) scene.begin_tick();
            if (random.chance(0.05f)) data.poses.update(random.pick({0.5f, 1.0f}));
            if (!random.chance(asking)) continue;
            const bool is_query = random.chance(0.8f);
            const float blend = is_query ? 1 : random.pick({0.25f, 0.5f, 1.0f});
            const BoundsTree& tree = is_query ? data.index.fresh() : data.index.at_blend(blend);
            EXPECT_EQ(data.index.backlog(blend), 0);
            ASSERT_NO_FATAL_FAILURE(expect_index_to_match(data, tree, nodes, blend)) << "step " << step;
        }
    }
}

TEST(SceneIndex, AMoveBetweenQueriesLeavesOnlyItsOwnSubtreeToPlace) {
    Scene scene;
    SceneIndex& index = SceneData::of(scene.add())->index;
    std::vector<Node> nodes(500);
    for (Node& node : nodes) node = scene.add(box());
    EXPECT_FALSE(index.is_built());
    EXPECT_EQ(index.backlog(1), scene.node_count());
    for (Node& node : nodes) {
        index.fresh();
        node.set_local_position({1, 2, 3});
        ASSERT_EQ(index.backlog(1), 1);
    }
}

TEST(SceneIndex, LeavesOutANodeWhileItsMatrixOverflows) {
    Scene scene;
    SceneIndex& index = SceneData::of(scene.add())->index;
    Node parent = scene.add(box());
    Node child = scene.add(box());
    child.set_parent(parent);
    child.set_local_scale(vec3(1e35f));
    parent.set_local_scale(vec3(1e35f));
    EXPECT_EQ(index.fresh().item_count(0), 1);
    EXPECT_TRUE(index.fresh().is_consistent());
    parent.set_local_scale(vec3(1));
    EXPECT_EQ(index.fresh().item_count(0), 2);
}

} // namespace
} // namespace keel
