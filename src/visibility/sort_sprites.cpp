#include "visibility/sort_sprites.hpp"

#include <keel/core/parallel.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace keel {
namespace {

using SortEntry = SpriteList::Storage::SortEntry;

/// A radix sort from the lowest digit, which skips the bits that are the same in all.
void sort_entries(std::vector<SortEntry>& entries, std::vector<SortEntry>& spare) {
    constexpr uint64_t digit_mask = (1 << 11) - 1;
    uint64_t differing = 0;
    for (const SortEntry& entry : entries) differing |= entry.order ^ entries.front().order;
    spare.resize(entries.size());
    while (differing != 0) {
        const int shift = std::countr_zero(differing);
        differing &= ~(digit_mask << shift);
        std::array<uint32_t, digit_mask + 1> places{};
        for (const SortEntry& entry : entries) ++places[entry.order >> shift & digit_mask];
        std::exclusive_scan(places.begin(), places.end(), places.begin(), 0u);
        for (const SortEntry& entry : entries) spare[places[entry.order >> shift & digit_mask]++] = entry;
        entries.swap(spare);
    }
}

} // namespace

void sort_sprites(SpriteList& list) {
    SpriteList::Storage& storage = list.storage;
    std::vector<uint32_t> first_styles;
    storage.entries.clear();
    storage.all_styles.clear();
    for (const SpriteRun& run : list.runs) {
        first_styles.push_back(static_cast<uint32_t>(storage.all_styles.size()));
        storage.all_styles.insert(storage.all_styles.end(), run.styles.begin(), run.styles.end());
        for (const PlacedSprite& sprite : run.sprites) storage.entries.emplace_back() = {sprite.order, &sprite};
    }
    sort_entries(storage.entries, storage.spare_entries);

    const size_t count = storage.entries.size();
    if (storage.sorted.size() < count) storage.sorted.resize(count);
    list.runs.resize((count + sprites_per_run - 1) / sprites_per_run);
    parallel_for(count, sprites_per_run, [&](size_t begin, size_t end) {
        for (size_t i = begin; i < end; ++i) {
            const PlacedSprite* sprite = storage.entries[i].sprite;
            storage.sorted[i] = *sprite;
            storage.sorted[i].style += first_styles[(sprite - storage.placed.data()) / sprites_per_run];
        }
        list.runs[begin / sprites_per_run] = {{&storage.sorted[begin], end - begin}, storage.all_styles};
    });
}

} // namespace keel
