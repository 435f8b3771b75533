#include <keel/math/shapes.hpp>

#include <keel/math/transform.hpp>

namespace keel {

Box Box::transformed(const mat4& matrix) const {
    if (is_empty()) return {};
    const vec3 middle = transform_point(matrix, center());
    const vec3 half = size() * 0.5f;
    vec3 reach(0);
    for (int axis = 0; axis < 3; ++axis) reach += glm::abs(vec3(matrix[axis])) * half[axis];
    return {middle - reach, middle + reach};
}

} // namespace keel
