#pragma once

#include <keel/visibility/draw_list.hpp>

namespace keel {

/// Neighbouring instances that one call can draw.
struct Batch {
    uint32_t look = 0;
    uint32_t level = 0;
    bool mirrored = false;
    uint32_t first = 0;
    uint32_t count = 0;

    bool operator==(const Batch&) const = default;
};

size_t count_instances(const DrawList& list);

/// Puts a draw list's instances in drawing order. The order of any two does not depend on the others, so culling
/// never changes how a depth tie resolves. Keep one from frame to frame, so that its memory is reused.
class Batches {
public:
    /// Writes each instance's matrix, relative to `eye_anchor`, into `matrices`, which holds `count_instances(list)`.
    void build(const DrawList& list, std::span<Affine> matrices);

    /// By look, then by level, unmirrored first, and within a batch in the list's order.
    std::span<const Batch> opaque() const { return opaque_; }
    /// Far to near by the centres of their bounds, and in the list's order at equal depth.
    std::span<const Batch> blended() const { return blended_; }

private:
    struct BlendedInstance {
        float depth;
        const Instance* instance;
    };

    void number_groups(const DrawList& list);
    uint32_t group_of(const Instance& instance) const;
    uint32_t plan_opaque(const DrawList& list);
    void place_blended(const DrawList& list, std::span<Affine> matrices, uint32_t first);

    /// Each look has two groups for each level up to its coarsest in use: the unmirrored instances, then the mirrored.
    std::vector<uint32_t> first_group_of_look_;
    std::vector<uint32_t> next_of_group_;
    std::vector<BlendedInstance> blended_instances_;
    std::vector<Batch> opaque_;
    std::vector<Batch> blended_;
};

} // namespace keel
