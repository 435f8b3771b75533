#include "terrain/sculptor.hpp"

#include <numbers>

namespace keel {
namespace {

constexpr double stroke_step_seconds = 1.0 / 60;
// Frame times that add up to a step but for their rounding count as one.
constexpr double stroke_slack_seconds = 1e-6;

/// Enough dabs that a moving brush leaves a ridge and not a row of bumps.
int dabs_along(glm::dvec2 travel, const PlacedBrush& placed) {
    constexpr double per_radius = 4;
    constexpr double per_cell = 2;
    constexpr double most = 1 << 16; // More than it takes to cross the largest map.
    constexpr double slack = 1e-3;   // So that rounding does not decide the count at a round speed.
    const double wanted =
        std::min(glm::length(placed.grid_to_brush * travel) * per_radius, glm::length(travel) * per_cell);
    return static_cast<int>(std::clamp(std::ceil(wanted - slack), 1.0, most));
}

} // namespace

void Sculptor::dab(const PlacedBrush& placed) {
    TouchedGround touched;
    apply({placed, placed.center, placed.center_height, placed.brush.strength}, touched);
    finish_edit(touched);
}

void Sculptor::stroke(const PlacedBrush& placed, double seconds) {
    in_stroke_ = true;
    if (!path_) path_ = Path{placed, placed.center_height, placed.center};
    const glm::dvec2 from = path_->latest.center;
    path_->latest = placed;
    path_->seconds_owed += seconds;

    TouchedGround touched;
    while (path_->seconds_owed >= stroke_step_seconds - stroke_slack_seconds) {
        path_->seconds_owed -= stroke_step_seconds;
        const double share_left = path_->seconds_owed > 0 ? path_->seconds_owed / seconds : 0;
        step_to(glm::mix(placed.center, from, share_left), stroke_step_seconds, touched);
    }
    finish_edit(touched);
}

void Sculptor::end_stroke() {
    TouchedGround touched;
    if (path_ && path_->seconds_owed > stroke_slack_seconds) {
        step_to(path_->latest.center, path_->seconds_owed, touched);
    }
    path_.reset();
    in_stroke_ = false;
    finish_edit(touched);
}

bool Sculptor::undo() {
    end_stroke();
    history_.close_step(); // A listener may have opened another.
    return announce(history_.undo(*field_));
}

bool Sculptor::redo() {
    end_stroke();
    history_.close_step();
    return announce(history_.redo(*field_));
}

void Sculptor::trade(StrokeHistory::Step& step) {
    end_stroke();
    // Tiles that were saved after the step would not fit their neighbours once it has been traded.
    while (undo()) continue;
    history_.hand_over();
    announce(step.trade_with(*field_));
}

void Sculptor::step_to(glm::dvec2 place, double seconds, TouchedGround& touched) {
    Path& path = *path_;
    const glm::dvec2 travel = place - path.stepped_to;
    const int count = dabs_along(travel, path.latest);
    const double amount = path.latest.brush.strength * seconds / count;
    for (int i = 0; i < count; ++i) {
        // Multiples of the golden ratio spread evenly over 0..1, however few are taken.
        const auto rounding = static_cast<float>(glm::fract(static_cast<double>(++path.dabs) * std::numbers::phi));
        apply({path.latest, path.stepped_to + travel * ((i + 0.5) / count), path.level, amount, rounding}, touched);
    }
    path.stepped_to = place;
}

void Sculptor::apply(const Dab& dab, TouchedGround& touched) {
    const GridRect area = dab.area(field_->tiles().samples());
    if (area.is_empty()) return;
    history_.save(*field_, area, dab.paints());
    touched.include(*field_, area, dab.paints());
    if (dab.paints()) {
        paint_on_tiles(field_->paint(), dab, area);
    } else {
        sculpt_tiles(field_->tiles_to_edit(), dab, area);
    }
}

void Sculptor::finish_edit(const TouchedGround& touched) {
    if (!in_stroke_) history_.close_step();
    touched.refresh(*field_);
    announce(touched.change);
}

TerrainSubscription Sculptor::subscribe(Listener listener) {
    std::erase_if(subscribers_, [](const Subscriber& subscriber) { return subscriber.token.expired(); });
    auto shared = std::make_shared<Listener>(std::move(listener));
    // The token owns the listener, so that what it captured goes when the subscription does.
    auto token = std::make_shared<std::shared_ptr<Listener>>(shared);
    subscribers_.push_back({token, shared});
    return TerrainSubscription(std::move(token));
}

bool Sculptor::announce(const std::optional<TerrainChange>& change) {
    if (!change) return false;
    const std::vector<Subscriber> audience = subscribers_; // A listener may subscribe another.
    for (const Subscriber& subscriber : audience) {
        if (!subscriber.token.expired()) (*subscriber.listener.lock())(*change);
    }
    return true;
}

} // namespace keel
