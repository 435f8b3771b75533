#pragma once

#include <keel/visibility/draw_list.hpp>

namespace keel {

/// Neighbouring instances that one call can draw.
struct Batch {
    uint32_t look = 0;
    uint32_t level = 0;
    bool mirrored = false;
    bool deformed = false;
    bool blended = false; ///< By its material or by its tints.
    uint32_t first = 0;
    uint32_t count = 0;

    bool operator==(const Batch&) const = default;
};

/// All or some of a draw list's instances.
struct InstanceSet {
    std::span<const std::span<const Instance>> runs;
    std::span<const DeformedInstance> deformed;
    /// By slot. Those past its end are white.
    std::span<const Color> tints;

    size_t count() const;
    Color tint_of(const Instance& instance) const {
        return instance.slot < tints.size() ? tints[instance.slot] : Color();
    }
};

/// Puts instances in drawing order. The order of any two does not depend on the others, so culling never changes how
/// a depth tie resolves. Keep one from frame to frame, so that its memory is reused.
class Batches {
public:
    /// Where the instances are written. Each holds `InstanceSet::count`, but for `tints` if the set has none.
    struct Output {
        std::span<Affine> matrices; ///< Relative to `eye_anchor`.
        std::span<Color> tints;
    };

    void build(const DrawList& list, const InstanceSet& set, const Output& output);

    /// By the lowest slot that has the look, then by level, rigid and unmirrored first, and within a batch in the
    /// list's order.
    std::span<const Batch> opaque() const { return opaque_; }
    /// Far to near by the centres of their bounds, and in the list's order at equal depth.
    std::span<const Batch> blended() const { return blended_; }
    /// Where each of the set's deformed instances was written.
    std::span<const uint32_t> deformed_places() const { return deformed_places_; }

private:
    struct BlendedInstance {
        float depth;
        const Instance* instance;
        const DeformedInstance* deformed;
    };

    void number_groups(const DrawList& list, const InstanceSet& set);
    uint32_t group_of(const Instance& instance, const DeformedInstance* deformed) const;
    uint32_t plan_opaque(const DrawList& list, const InstanceSet& set);
    void sort_blended(const DrawList& list);

    /// Each look has four groups for each level up to its coarsest in use: rigid or deformed, unmirrored or mirrored.
    std::vector<uint32_t> first_group_of_look_;
    std::vector<uint32_t> next_of_group_;
    std::vector<BlendedInstance> blended_instances_;
    std::vector<Batch> opaque_;
    std::vector<Batch> blended_;
    std::vector<uint32_t> deformed_places_;
};

} // namespace keel
