#include <keel/level/level_info.hpp>

#include <keel/math/random.hpp>
#include <keel/scene/animator.hpp>
#include <keel/scene/scene.hpp>

#include "support/animated_models.hpp"

#include <gtest/gtest.h>

namespace keel::test {
namespace {

TEST(MeasureSubtrees, APosedCrowdHasTheBoundsOfItsMembersMeasuredOneByOne) {
    const Model post = jointed_post();
    Scene scene;
    Random random(5);
    std::vector<Node> crowd;
    Box expected;
    for (int i = 0; i < 100; ++i) {
        const Node node = scene.add(post).move(random.point_in(Box{vec3(-2), vec3(2)})).turn(random.angle());
        Animator& animator = node.get<Animator>();
        animator.play(random.chance(0.5f) ? "Bend" : "Swell");
        animator.seek(random.range(0, 0.99f));
        crowd.push_back(node);
        expected.include(measure_subtrees({&node, 1}).bounds);
        ASSERT_EQ(measure_subtrees(crowd).bounds, expected) << i;
    }
}

} // namespace
} // namespace keel::test
