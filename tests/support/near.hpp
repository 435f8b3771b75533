#pragma once

#include <keel/math/types.hpp>

#include <gtest/gtest.h>
#include <glm/gtc/type_ptr.hpp>

#include <cmath>

namespace keel::test {

/// Whether two GLM vectors or matrices of floats agree in every element. Use inside EXPECT_TRUE.
template <class T>
::testing::AssertionResult is_near(const T& actual, const T& expected, float tolerance = 1e-4f) {
    for (size_t i = 0; i < sizeof(T) / sizeof(float); ++i) {
        const float got = glm::value_ptr(actual)[i];
        const float wanted = glm::value_ptr(expected)[i];
        if (!(std::abs(got - wanted) <= tolerance)) {
            return ::testing::AssertionFailure() << "element " << i << " is " << got << ", not " << wanted;
        }
    }
    return ::testing::AssertionSuccess();
}

} // namespace keel::test
