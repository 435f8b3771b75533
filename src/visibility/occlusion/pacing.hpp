#pragma once

#include <keel/visibility/draw_list.hpp>

namespace keel {

/// Decides in which frames of one view a way of hiding things is tried. It goes by counts and never by the clock.
class Pacing {
public:
    /// A try pays if it hides one thing for each `paying_share` that it leaves.
    explicit Pacing(size_t paying_share) : paying_share_(paying_share) {}

    bool is_resting() const { return rest_left_ > 0; }
    bool has_paid() const { return paid_; }

    /// Call one of these after each frame.
    void note_try(size_t hidden, size_t left);
    void note_rest(size_t left);

private:
    size_t paying_share_;
    bool paid_ = false;
    int failures_ = 0;
    int rest_left_ = 0;
    /// About the most that there was to hide in the tries that failed.
    size_t most_tried_ = 0;
};

/// Whether the list, culled by frustum alone, shows anything large enough to be worth building a tree for.
bool has_large_occluders(const DrawList& list, const View& view);

} // namespace keel
