#include <keel/assets/primitives.hpp>
#include <keel/math/random.hpp>

#include "scene/scene_data.hpp"

#include <gtest/gtest.h>

#include <map>

namespace keel::test {
namespace {

TEST(Bookkeeping, ALabelTableAgreesWithAMap) {
    Random random(1);
    LabelTable table;
    std::map<std::string, const LabelTable::Label*> expected;
    for (int step = 0; step < 20000; ++step) {
        const std::string text = std::to_string(random.integer(0, 10 + step / 40));
        const LabelTable::Label*& label = expected[text];
        ASSERT_EQ(table.find(text), label) << step;
        if (label) {
            ASSERT_EQ(label->first, text);
            ASSERT_EQ(&table.find_or_add(text), label);
            table.erase(*std::exchange(label, nullptr));
        } else {
            label = &table.find_or_add(text);
        }
    }
}

TEST(Bookkeeping, EachLooksFirstSlotIsKnownAfterAnyChanges) {
    Random random(2);
    Scene scene;
    SceneData& data = scene.data();
    const Mesh mesh = box();
    std::vector<Node> nodes(24);
    for (int step = 0; step < 3000; ++step) {
        Node& node = nodes[random.integer(0, 23)];
        const Material material{.roughness = static_cast<float>(random.integer(0, 7)) / 8};
        if (!node) {
            node = scene.add(mesh, material);
        } else if (random.chance(0.5f)) {
            node.set_material(material);
        } else {
            node.destroy();
        }
        if (random.chance(0.8f)) continue;

        std::map<LookId, Slot> lowest;
        for (Slot slot = 0; slot < data.appearances.size(); ++slot) {
            if (const LookId look = data.appearances[slot].look) lowest.try_emplace(look, slot);
        }
        const std::span first_slots = data.look_order.first_slots(data.appearances.span());
        for (const auto& [look, slot] : lowest) ASSERT_EQ(first_slots[look], slot) << step;
    }
}

TEST(Bookkeeping, ACopyKeepsItsNodesInOrderAmongVacantSlots) {
    Scene scene;
    const Node original = scene.add();
    original.add().add();
    for (const Node node : {scene.add(), scene.add(), scene.add(), scene.add()}) node.destroy();
    const Node copy = original.clone();
    const Node child = copy.children().front();
    EXPECT_LT(SceneData::slot_of(copy), SceneData::slot_of(child));
    EXPECT_LT(SceneData::slot_of(child), SceneData::slot_of(child.children().front()));
    scene.add();
    EXPECT_EQ(scene.data().nodes.slot_count(), 8U);
    EXPECT_TRUE(scene.data().nodes.is_consistent());
}

} // namespace
} // namespace keel::test
