#pragma once

#include <keel/math/transform.hpp>
#include <keel/math/view.hpp>

#include <span>
#include <vector>

namespace bench {

/// Tests every one of a list of boxes against the frustum, eight at a time, on one thread.
class FlatCuller {
public:
    /// Each is an unrotated unit box under its pose.
    explicit FlatCuller(std::span<const keel::Transform> boxes);

    /// The indices of the boxes in view, in order. They last until the next call.
    std::span<const uint32_t> cull(const keel::View& view);

    static constexpr size_t lanes = 8;
    using Float8 = float __attribute__((vector_size(32)));
    struct alignas(32) Group {
        Float8 center[3];
        Float8 half_size[3];
    };

private:
    std::vector<Group> groups_;
    std::vector<uint32_t> visible_;
};

} // namespace bench
