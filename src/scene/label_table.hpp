#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace keel {

/// The distinct texts of a LabelIndex. Its cells hold hashes, so adding a text misses the cache once and growing reads
/// no text.
class LabelTable {
public:
    /// The nodes that carry one label, oldest first.
    struct Carriers {
        uint32_t first = 0;
        uint32_t last = 0;
        size_t count = 0;
    };
    /// It stays at its address until it is erased.
    using Label = std::pair<std::string, Carriers>;

    /// Null if there is none.
    const Label* find(std::string_view text) const;
    Label& find_or_add(std::string_view text);
    void erase(const Label& label);

private:
    struct Cell {
        uint32_t hash = 0;
        uint32_t number = 0; ///< One more than an index into `labels_`. Zero in an empty cell.
    };

    /// The cell that has this text, or the empty one where it would go.
    size_t place_of(std::string_view text, uint32_t hash) const;
    size_t wrapped(size_t place) const { return place & (cells_.size() - 1); }
    void grow();

    /// A power of two, at most half full. A text is in the first free cell from its hash on.
    std::vector<Cell> cells_ = std::vector<Cell>(2);
    std::deque<Label> labels_;
    std::vector<uint32_t> vacant_numbers_;
};

} // namespace keel
