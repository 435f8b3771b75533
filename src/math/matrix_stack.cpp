#include <keel/math/matrix_stack.hpp>

#include <keel/math/rotation.hpp>

#include "core/fail.hpp"

namespace keel {

MatrixStack& MatrixStack::set_top(const mat4& matrix, const char* call) {
    if (!is_finite(matrix)) fail("MatrixStack::{}: a value is NaN or infinite", call);
    top_ = matrix;
    return *this;
}

MatrixStack& MatrixStack::translate(vec3 offset) {
    return set_top(top_ * Transform{.position = offset}.matrix(), "translate");
}

MatrixStack& MatrixStack::rotate(Angle angle, vec3 axis) {
    if (!is_finite(vec4(axis, angle.radians()))) fail("MatrixStack::rotate: a value is NaN or infinite");
    if (axis == vec3(0)) fail("MatrixStack::rotate: the axis is zero");
    return rotate(rotation_about(axis, angle));
}

MatrixStack& MatrixStack::rotate(quat rotation) {
    const float length = glm::length(rotation);
    if (length == 0) fail("MatrixStack::rotate: the quaternion is zero");
    return set_top(top_ * Transform{.rotation = rotation / length}.matrix(), "rotate");
}

MatrixStack& MatrixStack::scale(vec3 factors) {
    return set_top(top_ * Transform{.scale = factors}.matrix(), "scale");
}

MatrixStack& MatrixStack::multiply(const mat4& local) {
    return set_top(top_ * local, "multiply");
}

MatrixStack& MatrixStack::load(const mat4& matrix) {
    return set_top(matrix, "load");
}

} // namespace keel
