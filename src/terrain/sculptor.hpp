#pragma once

#include "terrain/dab.hpp"
#include "terrain/stroke_history.hpp"

#include <functional>

namespace keel {

/// All that the copies of a terrain share about editing it: the stroke under way, the history and the listeners.
/// Each edit leaves everything in step before it calls a listener, which may therefore do anything.
class Sculptor {
public:
    using Listener = std::function<void(const TerrainChange&)>;

    explicit Sculptor(std::shared_ptr<Heightfield> field) : field_(std::move(field)) {}

    void dab(const PlacedBrush& placed);
    void begin_stroke() { in_stroke_ = true; }
    void stroke(const PlacedBrush& placed, double seconds);
    void end_stroke();
    bool undo();
    bool redo();
    /// Undoes or redoes a step that the history has handed over. Any strokes since then are undone first.
    void trade(StrokeHistory::Step& step);

    StrokeHistory& history() { return history_; }
    TerrainSubscription subscribe(Listener listener);

private:
    /// A stroke acts in steps of a fixed time, wherever the frames fall, at the places where the cursor was then.
    struct Path {
        PlacedBrush latest;
        double level;
        glm::dvec2 stepped_to;
        double seconds_owed = 0; ///< Since the last step. Rounding may make it a little negative.
        uint64_t dabs = 0;
    };

    struct Subscriber {
        std::weak_ptr<void> token;
        std::weak_ptr<Listener> listener;
    };

    void apply(const Dab& dab, TouchedGround& touched);
    void step_to(glm::dvec2 place, double seconds, TouchedGround& touched);
    void finish_edit(const TouchedGround& touched);
    bool announce(const std::optional<TerrainChange>& change);

    std::shared_ptr<Heightfield> field_;
    StrokeHistory history_;
    bool in_stroke_ = false;
    std::optional<Path> path_;
    std::vector<Subscriber> subscribers_;
};

} // namespace keel
