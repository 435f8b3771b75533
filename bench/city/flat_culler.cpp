#include "city/flat_culler.hpp"

#include <array>
#include <bit>
#include <cstring>
#include <stdexcept>

#if defined(__x86_64__)
#include <immintrin.h>
#define FLAT_BEST_INSTRUCTIONS __attribute__((target("avx2,fma,popcnt")))
#else
#define FLAT_BEST_INSTRUCTIONS
#endif

namespace bench {
namespace {

using Bits8 = uint32_t __attribute__((vector_size(32)));

/// For each set of lanes, its members packed to the front, so that writing the list takes no branch.
constexpr auto packed_lanes = [] {
    std::array<std::array<uint32_t, FlatCuller::lanes>, 1 << FlatCuller::lanes> table{};
    for (uint32_t set = 0; set < table.size(); ++set) {
        size_t count = 0;
        for (uint32_t rest = set; rest != 0; rest &= rest - 1) table[set][count++] = uint32_t(std::countr_zero(rest));
    }
    return table;
}();

FLAT_BEST_INSTRUCTIONS inline uint32_t lanes_without_sign(const Bits8& signs) {
#if defined(__x86_64__)
    return uint32_t(_mm256_movemask_ps(reinterpret_cast<__m256>(signs))) ^ 0xFF;
#else
    uint32_t set = 0;
    for (uint32_t lane = 0; lane < FlatCuller::lanes; ++lane) set |= (~signs[lane] >> 31) << lane;
    return set;
#endif
}

FLAT_BEST_INSTRUCTIONS uint32_t* list_boxes_in(keel::Frustum frustum, std::span<const FlatCuller::Group> groups,
                                               uint32_t* next) {
    uint32_t first = 0;
    for (const auto& [center, half_size] : groups) {
        Bits8 signs{};
        for (const auto& [normal, offset] : frustum.planes) {
            FlatCuller::Float8 distance = center[0] * normal.x + offset;
            for (int axis = 1; axis < 3; ++axis) distance += center[axis] * normal[axis];
            for (int axis = 0; axis < 3; ++axis) distance += half_size[axis] * std::abs(normal[axis]);
            signs |= reinterpret_cast<Bits8>(distance);
        }
        const uint32_t inside = lanes_without_sign(signs);
        Bits8 indices;
        std::memcpy(&indices, packed_lanes[inside].data(), sizeof(indices));
        indices += first;
        std::memcpy(next, &indices, sizeof(indices));
        next += std::popcount(inside);
        first += FlatCuller::lanes;
    }
    return next;
}

} // namespace

FlatCuller::FlatCuller(std::span<const keel::Transform> boxes) : groups_(boxes.size() / lanes), visible_(boxes.size()) {
    if (boxes.size() % lanes != 0) throw std::invalid_argument("FlatCuller: the boxes must come in eights");
    for (size_t i = 0; i < boxes.size(); ++i) {
        for (int axis = 0; axis < 3; ++axis) {
            groups_[i / lanes].center[axis][i % lanes] = boxes[i].position[axis];
            groups_[i / lanes].half_size[axis][i % lanes] = boxes[i].scale[axis] / 2;
        }
    }
}

std::span<const uint32_t> FlatCuller::cull(const keel::View& view) {
    return {visible_.data(), list_boxes_in(view.frustum(), groups_, visible_.data())};
}

} // namespace bench
