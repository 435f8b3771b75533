#pragma once

#include "scene/hierarchy.hpp"

#include <bit>
#include <span>
#include <vector>

namespace keel {

/// A slot that culling has let through.
using Found = uint32_t;

/// Set in one whose loose bounds cross the frustum's side, so that its mesh's own box has yet to decide.
inline constexpr Found doubtful = 1u << 30;

/// Writes the slots from `first` on whose bits are set in `present`, and returns the end of what it wrote.
inline Found* append_found(Slot first, uint64_t present, uint64_t doubted, Found* next) {
    for (; present != 0; present &= present - 1) {
        const int bit = std::countr_zero(present);
        *next++ = first + bit + static_cast<Found>(doubted >> bit & 1) * doubtful;
    }
    return next;
}

/// Puts slots in rising order, each once, in time that follows their number rather than the scene's size.
class SlotSorter {
public:
    void make_room(size_t slot_count);
    void add(std::span<const Found> found);
    /// Takes out all that was added. The result is good until the next call.
    std::span<const Found> take();

private:
    struct Block {
        uint64_t present = 0;
        uint64_t doubted = 0;
    };

    std::vector<Block> blocks_;
    std::vector<uint64_t> used_blocks_;
    std::vector<Found> sorted_;
    size_t added_ = 0;
};

} // namespace keel
