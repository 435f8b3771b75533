#pragma once

#include "terrain/touched_ground.hpp"

#include <deque>
#include <map>

namespace keel {

/// Undo and redo. A step keeps the tiles that a stroke touched as they were, and trades them with the terrain's.
class StrokeHistory {
public:
    static constexpr size_t default_limit = size_t{128} << 20;

    template <class Tiles>
    using Saved = std::map<ivec2, std::unique_ptr<typename Tiles::Tile>, RowByRow>;

    struct Step {
        Saved<HeightTiles> heights;
        Saved<PaintTiles> paint;
        TouchedGround touched;
        size_t bytes = 0;

        /// Undoes the step if it stands done, and otherwise does it again.
        std::optional<TerrainChange> trade_with(Heightfield& field);
    };

    /// Call it before changing the samples. It opens a step if none is open.
    void save(const Heightfield& field, GridRect samples, bool paint);
    void close_step();

    bool can_undo() const { return !done_.empty(); }
    bool can_redo() const { return !undone_.empty(); }
    /// These need a closed step, and return nothing if there is none to take.
    std::optional<TerrainChange> undo(Heightfield& field) { return move_step(field, done_, undone_); }
    std::optional<TerrainChange> redo(Heightfield& field) { return move_step(field, undone_, done_); }

    /// Whether the latest step was forgotten, as one over the limit is.
    bool has_lost_latest() const { return has_lost_latest_; }
    /// Hands the latest step, if there is one, to a wider history, and forgets all else. It needs a closed step.
    std::optional<Step> hand_over();

    size_t bytes() const { return bytes_; }
    void set_limit(size_t bytes);

private:
    enum class State { Closed, Recording, TooLarge };

    template <class Tiles>
    void save_tiles(const Tiles& tiles, GridRect places, Saved<Tiles>& saved);
    void forget_oldest(std::deque<Step>& steps);
    void keep_within_limit();
    static std::optional<TerrainChange> move_step(Heightfield& field, std::deque<Step>& from, std::deque<Step>& to);

    // The next step to take is at the back of each.
    std::deque<Step> done_;
    std::deque<Step> undone_;
    State state_ = State::Closed;
    bool has_lost_latest_ = false;
    size_t bytes_ = 0;
    size_t limit_ = default_limit;
};

} // namespace keel
