#include "terrain/stroke_history.hpp"

namespace keel {

void StrokeHistory::save(const Heightfield& field, GridRect samples, bool paint) {
    if (state_ == State::Closed) {
        while (!undone_.empty()) forget_oldest(undone_);
        done_.emplace_back();
        state_ = State::Recording;
        has_lost_latest_ = false;
    }
    if (state_ == State::TooLarge) return;
    Step& step = done_.back();
    step.touched.include(field, samples, paint);
    const GridRect places = field.tiles().tiles_holding(samples);
    if (paint) {
        save_tiles(field.paint(), places, step.paint);
    } else {
        save_tiles(field.tiles(), places, step.heights);
    }
}

template <class Tiles>
void StrokeHistory::save_tiles(const Tiles& tiles, GridRect places, Saved<Tiles>& saved) {
    size_t needed = 0;
    places.for_each([&](ivec2 place) {
        if (saved.try_emplace(place).second) needed += sizeof(typename Tiles::Tile);
    });
    if (needed == 0) return;
    done_.back().bytes += needed;
    bytes_ += needed;
    keep_within_limit();
    if (state_ == State::TooLarge) return;
    places.for_each([&](ivec2 place) {
        auto& copy = saved.at(place);
        if (!copy) copy = tiles.copy_of_tile(place);
    });
}

void StrokeHistory::close_step() {
    state_ = State::Closed;
}

void StrokeHistory::set_limit(size_t bytes) {
    limit_ = bytes;
    keep_within_limit();
}

void StrokeHistory::forget_oldest(std::deque<Step>& steps) {
    if (&steps == &done_ && done_.size() == 1) has_lost_latest_ = true;
    bytes_ -= steps.front().bytes;
    steps.pop_front();
}

void StrokeHistory::keep_within_limit() {
    while (bytes_ > limit_) forget_oldest(done_.empty() ? undone_ : done_);
    if (state_ == State::Recording && done_.empty()) state_ = State::TooLarge;
}

std::optional<TerrainChange> StrokeHistory::move_step(Heightfield& field, std::deque<Step>& from,
                                                      std::deque<Step>& to) {
    if (from.empty()) return std::nullopt;
    Step& step = to.emplace_back(std::move(from.back()));
    from.pop_back();
    return step.trade_with(field);
}

std::optional<TerrainChange> StrokeHistory::Step::trade_with(Heightfield& field) {
    for (auto& [place, tile] : heights) field.tiles_to_edit().swap_tile(place, tile);
    for (auto& [place, tile] : paint) field.paint().swap_tile(place, tile);
    touched.refresh(field);
    return touched.change;
}

std::optional<StrokeHistory::Step> StrokeHistory::hand_over() {
    std::optional<Step> latest;
    if (can_undo()) latest = std::move(done_.back());
    done_.clear();
    undone_.clear();
    bytes_ = 0;
    has_lost_latest_ = false;
    return latest;
}

} // namespace keel
