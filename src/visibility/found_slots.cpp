#include "visibility/found_slots.hpp"

#include <utility>

namespace keel {

void SlotSorter::make_room(size_t slot_count) {
    blocks_.resize(slot_count / 64 + 1);
    used_blocks_.resize(blocks_.size() / 64 + 1);
}

void SlotSorter::add(std::span<const Found> found) {
    for (const Found entry : found) {
        const Slot slot = entry & ~doubtful;
        Block& block = blocks_[slot / 64];
        block.present |= uint64_t{1} << slot % 64;
        block.doubted |= uint64_t{entry != slot} << slot % 64;
        used_blocks_[slot / 64 / 64] |= uint64_t{1} << slot / 64 % 64;
    }
    added_ += found.size();
}

std::span<const Found> SlotSorter::take() {
    if (sorted_.size() < added_) sorted_.resize(added_);
    added_ = 0;
    Found* next = sorted_.data();
    for (uint32_t group = 0; group < used_blocks_.size(); ++group) {
        for (uint64_t used = std::exchange(used_blocks_[group], 0); used != 0; used &= used - 1) {
            const uint32_t index = group * 64 + std::countr_zero(used);
            const Block block = std::exchange(blocks_[index], {});
            next = append_found(index * 64, block.present, block.doubted, next);
        }
    }
    return {sorted_.data(), next};
}

} // namespace keel
