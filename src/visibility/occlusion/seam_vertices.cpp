#include "visibility/occlusion/seam_vertices.hpp"

#include <bit>

namespace keel {
namespace {

constexpr int vertex_bucket_bits = 11;
constexpr uint32_t end_of_bucket = ~0u;
constexpr uint64_t golden_multiplier = 0x9e3779b97f4a7c15;

// The same terms give the same float, since the shader's position is invariant. So do other terms with the same sum,
// if there is only one rounding, at the end: those are replaced by their sum. A double holds each product exactly.
glm::dvec4 terms_of_coordinate(const vec4& row, vec3 vertex) {
    const glm::dvec4 terms = glm::dvec4(row) * glm::dvec4(vertex, 1);
    const int products = int{terms.x != 0} + int{terms.y != 0} + int{terms.z != 0};
    const double product = terms.x + terms.y + terms.z;
    const double sum = product + terms.w;
    const bool rounds_once = products <= 1 && static_cast<float>(product) == product;
    const bool sum_is_exact = sum - product == terms.w && sum - terms.w == product;
    return rounds_once && sum_is_exact ? glm::dvec4(0, 0, 0, sum) : terms;
}

} // namespace

void SeamVertices::clear() {
    entries_.clear();
    buckets_.clear();
}

uint32_t SeamVertices::number_of(const Affine& matrix, vec3 vertex) {
    Sums sums;
    uint64_t hash = 0;
    for (size_t axis = 0; axis < sums.size(); ++axis) {
        sums[axis] = terms_of_coordinate(matrix.rows[axis], vertex);
        const auto coordinate = static_cast<float>(sums[axis].x + sums[axis].y + sums[axis].z + sums[axis].w);
        hash = (std::rotl(hash, 32) ^ std::bit_cast<uint32_t>(coordinate + 0.0f)) * golden_multiplier;
    }

    if (buckets_.empty()) buckets_.assign(size_t{1} << vertex_bucket_bits, end_of_bucket);
    uint32_t& bucket = buckets_[hash >> (64 - vertex_bucket_bits)];
    for (uint32_t number = bucket; number != end_of_bucket; number = entries_[number].next_in_bucket) {
        if (entries_[number].sums == sums) return number;
    }
    entries_.push_back({sums, bucket});
    bucket = static_cast<uint32_t>(entries_.size() - 1);
    return bucket;
}

uint32_t SeamVertices::unshared_number() {
    entries_.emplace_back();
    return static_cast<uint32_t>(entries_.size() - 1);
}

} // namespace keel
