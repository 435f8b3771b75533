#include "scene/label_table.hpp"

#include <utility>

namespace keel {
namespace {

uint32_t hash_of_label(std::string_view text) {
    return static_cast<uint32_t>(std::hash<std::string_view>()(text));
}

} // namespace

size_t LabelTable::place_of(std::string_view text, uint32_t hash) const {
    for (size_t place = wrapped(hash);; place = wrapped(place + 1)) {
        const Cell cell = cells_[place];
        if (cell.number == 0 || (cell.hash == hash && labels_[cell.number - 1].first == text)) return place;
    }
}

const LabelTable::Label* LabelTable::find(std::string_view text) const {
    const Cell cell = cells_[place_of(text, hash_of_label(text))];
    return cell.number != 0 ? &labels_[cell.number - 1] : nullptr;
}

LabelTable::Label& LabelTable::find_or_add(std::string_view text) {
    if (labels_.size() >= cells_.size() / 2) grow();
    const uint32_t hash = hash_of_label(text);
    Cell& cell = cells_[place_of(text, hash)];
    if (cell.number != 0) return labels_[cell.number - 1];
    if (vacant_numbers_.empty()) {
        labels_.emplace_back(text, Carriers());
        cell = {hash, static_cast<uint32_t>(labels_.size())};
    } else {
        labels_[vacant_numbers_.back() - 1] = {std::string(text), Carriers()};
        cell = {hash, vacant_numbers_.back()};
        vacant_numbers_.pop_back();
    }
    return labels_[cell.number - 1];
}

void LabelTable::erase(const Label& label) {
    size_t hole = place_of(label.first, hash_of_label(label.first));
    vacant_numbers_.push_back(cells_[hole].number);
    std::string().swap(labels_[cells_[hole].number - 1].first);
    // A search stops at an empty cell, so each later text whose search passes the hole moves into it.
    for (size_t place = wrapped(hole + 1); cells_[place].number != 0; place = wrapped(place + 1)) {
        if (wrapped(place - cells_[place].hash) < wrapped(place - hole)) continue;
        cells_[hole] = cells_[place];
        hole = place;
    }
    cells_[hole] = {};
}

void LabelTable::grow() {
    const std::vector<Cell> before = std::exchange(cells_, std::vector<Cell>(cells_.size() * 2));
    for (const Cell cell : before) {
        if (cell.number == 0) continue;
        size_t place = wrapped(cell.hash);
        while (cells_[place].number != 0) place = wrapped(place + 1);
        cells_[place] = cell;
    }
}

} // namespace keel
