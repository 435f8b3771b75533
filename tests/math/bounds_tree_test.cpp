#include <keel/core/parallel.hpp>
#include <keel/math/random.hpp>

#include "math/bounds_tree_plan.hpp"

#include <gtest/gtest.h>

namespace keel {
namespace {

/// A tree beside the plain list of what it should hold.
struct ModelledTree {
    explicit ModelledTree(uint32_t item_limit) : model(item_limit) {}

    void set(uint32_t item, const Box& box, uint32_t layers = 1) {
        model[item] = {box, item, layers};
        changed.push_back(item);
    }

    void update() {
        std::ranges::sort(changed);
        changed.erase(std::unique(changed.begin(), changed.end()), changed.end());
        tree.update(changed, model.size(), [&](std::span<BoundsTree::Entry> entries) {
            for (BoundsTree::Entry& entry : entries) entry = model[entry.item];
        });
        changed.clear();
    }

    void expect_to_find_the_same(const Box& region, uint32_t layers) const {
        const auto touches = [&](const Box& box) {
            return !Box{glm::max(box.min, region.min), glm::min(box.max, region.max)}.is_empty();
        };
        std::vector<uint32_t> found;
        tree.visit(touches, [&](uint32_t item) { found.push_back(item); }, layers);
        std::ranges::sort(found);
        std::vector<uint32_t> expected;
        for (const BoundsTree::Entry& entry : model) {
            if ((entry.layers & layers) != 0 && touches(entry.box)) expected.push_back(entry.item);
        }
        EXPECT_EQ(found, expected);
    }

    /// In proportion to the branches that a random ray visits.
    float branch_area(uint32_t top = 0) const {
        const BoundsTree::Branch& branch = tree.branches()[top];
        float area = half_area(box_around(branch));
        for (const uint32_t child : branch.children) area += child & BoundsTree::item_bit ? 0 : branch_area(child);
        return area;
    }

    float branch_area_if_rebuilt() const {
        ModelledTree rebuilt(static_cast<uint32_t>(model.size()));
        for (const BoundsTree::Entry& entry : model) rebuilt.set(entry.item, entry.box, entry.layers);
        rebuilt.update();
        return rebuilt.branch_area();
    }

    BoundsTree tree;
    std::vector<BoundsTree::Entry> model;
    std::vector<uint32_t> changed;
};

Box cube_around(vec3 center, float half_side) {
    return {center - half_side, center + half_side};
}

TEST(BoundsTree, AgreesWithAListThroughRandomChanges) {
    for (const int item_limit : {1, 12, 300, 12000}) {
        Random random(item_limit);
        ModelledTree both(item_limit);
        const Box world = cube_around(vec3(0), 100);
        for (int round = 0; round < (item_limit > 1000 ? 30 : 400); ++round) {
            const float removal = random.pick({0.0f, 0.0f, 0.3f, 1.0f});
            for (int left = random.pick({1, 3, item_limit / 8, item_limit * 2}); left > 0; --left) {
                const uint32_t item = random.integer(0, item_limit - 1);
                const bool creeps = both.model[item].layers != 0 && random.chance(0.9f);
                const vec3 center =
                    creeps ? both.model[item].box.center() + random.direction() : random.point_in(world);
                both.set(item, cube_around(center, random.pick({0.0f, 1.0f, 1.0f, 9.0f})),
                         random.chance(removal) ? 0 : 1u << random.integer(0, 3));
            }
            both.update();
            ASSERT_TRUE(both.tree.is_consistent()) << item_limit << " items, round " << round;
            both.expect_to_find_the_same(cube_around(random.point_in(world), 60), random.integer(1, 15));
        }
    }
}

TEST(BoundsTree, StaysShallowForBoxesThatCoincideOrSpreadExponentially) {
    constexpr uint32_t count = 2000;
    for (const float ratio : {1.0f, 1.034f}) {
        for (const float half_side : {0.0f, 0.5f}) {
            for (const uint32_t batch : {1u, count}) {
                ModelledTree both(count);
                float x = 1;
                for (uint32_t item = 0; item < count; ++item, x *= ratio) {
                    both.set(item, cube_around({x, 0, 0}, half_side * x));
                    if ((item + 1) % batch == 0) both.update();
                }
                ASSERT_TRUE(both.tree.is_consistent());
                both.expect_to_find_the_same(cube_around(vec3(0), 1000), 1);
            }
        }
    }
}

TEST(BoundsTree, StaysNearlyAsGoodAsNewWhileItemsWanderAloneOrInFlocks) {
    constexpr uint32_t count = 2400;
    for (const uint32_t flock_size : {1u, 12u}) {
        for (const uint32_t moving : {count / 10, count}) {
            ModelledTree both(count);
            for (int frame = 0; frame < 100; ++frame) {
                for (uint32_t item = 0; item < (frame == 0 ? count : moving); ++item) {
                    Random flock(item / flock_size);
                    const vec2 phase = flock.point_in(Rect{vec2(0), vec2(100)}) +
                                       flock.direction_2d() * (0.03f * static_cast<float>(frame));
                    const vec2 spot = glm::abs(glm::mod(phase, 2.0f) - 1.0f) * 500.0f;
                    both.set(item, cube_around(vec3(spot.x, 0, spot.y) + Random(item).direction() * 2.0f, 1));
                }
                both.update();
            }
            ASSERT_TRUE(both.tree.is_consistent());
            EXPECT_LT(both.branch_area(), 1.7f * both.branch_area_if_rebuilt()) << flock_size << " " << moving;
        }
    }
}

TEST(BoundsTree, HasTheSameShapeWhateverTheThreadCount) {
    const auto children_with = [](int threads) {
        constexpr uint32_t count = 10000;
        const ThreadLimit limit(threads);
        Random random(2);
        ModelledTree both(count);
        for (const uint32_t moving : {count, count / 8, count / 8}) {
            for (uint32_t item = 0; item < moving; ++item) both.set(item, cube_around(random.direction() * 100.0f, 1));
            both.update();
        }
        std::vector<std::array<uint32_t, BoundsTree::width>> children;
        for (const BoundsTree::Branch& branch : both.tree.branches()) children.push_back(branch.children);
        return children;
    };
    EXPECT_TRUE(children_with(1) == children_with(8));
}

TEST(BoundsTree, GivesMemoryBackOnceMostItemsAreGone) {
    constexpr uint32_t count = 4000;
    Random random(1);
    ModelledTree both(count);
    for (uint32_t item = 0; item < count; ++item) both.set(item, cube_around(random.direction() * 100.0f, 1));
    both.update();
    EXPECT_LT(both.tree.bytes(), count * 64);
    for (uint32_t item = 10; item < count; ++item) both.set(item, {}, 0);
    both.update();
    EXPECT_LT(both.tree.bytes(), count * 8);
}

TEST(BoundsTree, AVisitEndsWhenToldTo) {
    ModelledTree both(100);
    for (uint32_t item = 0; item < 100; ++item) both.set(item, cube_around(vec3(static_cast<float>(item)), 1));
    both.update();
    int visited = 0;
    EXPECT_FALSE(both.tree.visit([](const Box&) { return true; }, [&](uint32_t) { return ++visited < 30; }));
    EXPECT_EQ(visited, 30);
}

} // namespace
} // namespace keel
