#pragma once

#include <keel/math/transform.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace keel {

/// Numbers vertices from zero up. Two get the same number only if any GPU gives them the same position, bit for bit.
class SeamVertices {
public:
    void clear();

    /// `matrix` is what the GPU is given.
    uint32_t number_of(const Affine& matrix, vec3 vertex);
    /// A number that no other vertex gets.
    uint32_t unshared_number();

private:
    /// For each axis, the terms that the shader adds.
    using Sums = std::array<glm::dvec4, 3>;

    struct Entry {
        Sums sums;
        uint32_t next_in_bucket;
    };

    std::vector<Entry> entries_;
    std::vector<uint32_t> buckets_;
};

} // namespace keel
