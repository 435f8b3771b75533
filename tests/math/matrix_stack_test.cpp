#include <keel/math/matrix_stack.hpp>

#include "support/errors.hpp"

namespace keel::test {
namespace {

TEST(MatrixStack, EachStepActsInTheSpaceOfThoseBefore) {
    MatrixStack stack;
    stack.translate({10, 0, 0}).rotate(90_deg).scale({2, 1, 1});
    EXPECT_LT(glm::distance(transform_point(stack.top(), {1, 0, 0}), vec3(10, 2, 0)), 1e-5f);
}

TEST(MatrixStack, AScopeUndoesItsStepsEvenWhenOneThrows) {
    MatrixStack stack;
    const mat4 before = stack.translate({1, 2, 3}).top();
    const auto go_wrong = [&] {
        const auto scope = stack.push();
        stack.scale(5).translate({NAN, 0, 0});
    };
    EXPECT_ERROR(go_wrong(), "MatrixStack::translate: a value is NaN");
    EXPECT_ERROR(stack.rotate(10_deg, {0, 0, 0}), "the axis is zero");
    EXPECT_ERROR(stack.rotate(quat(0, 0, 0, 0)), "the quaternion is zero");
    EXPECT_EQ(stack.top(), before);
}

} // namespace
} // namespace keel::test
