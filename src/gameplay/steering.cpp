#include <keel/gameplay/steering.hpp>

#include "gameplay/motion_checks.hpp"
#include "scene/scene_data.hpp"

#include <algorithm>

namespace keel {
namespace {

/// One step of one node's travel, in 3D, over the ground or in 2D. The node changes only in `finish`.
class Journey {
public:
    Journey(const Node& node, const Steering& steering, float dt, const char* call)
        : node_(node),
          local_(checked(node, "world_position").nodes[SceneData::slot_of(node)].local),
          steering_(steering),
          dt_(dt),
          call_(call) {
        motion::check_amount(dt, "dt", call);
        motion::check_amount(steering.speed, "the speed", call);
        motion::check_amount(steering.stop_distance, "stop_distance", call);
        motion::check_amount(steering.braking_seconds, "braking_seconds", call);
        motion::check_limit(steering.turn_speed.radians(), "turn_speed", call);
    }

    /// Makes a point the goal, and returns how far off it is.
    double head_for(const vec3& point) {
        return set_goal({point.x, steering_.on_ground ? start_.y : point.y, point.z});
    }
    double head_for(const vec2& point) {
        is_2d_ = true;
        return set_goal({point, start_.z});
    }

    double full_stride() const { return double{steering_.speed} * dt_; }

    /// Goes toward the goal until `distance` is left.
    void close_to(double distance) {
        if (distance < gap_) place_ = goal_ - way_ * (distance / gap_);
    }

    void finish() const {
        const vec3 place(place_);
        if (faces_its_way_at_once()) {
            node_.set_local_pose(place, look_rotation(vec3(way_)));
            return;
        }
        if (steering_.turn_speed > 0_deg) face(start_ + vec3(way_));
        if (place == start_) return;
        if (is_top_) {
            node_.set_local_position(place);
        } else {
            node_.set_world_position(place);
        }
    }

private:
    double set_goal(const vec3& goal) {
        motion::check_target(goal, call_);
        goal_ = goal;
        gap_ = glm::distance(place_, goal_);
        // Under a parent, a position reads back a little off. That must not pass for a way to face.
        constexpr double rounding = 1e-6;
        if (!is_top_ &&
            gap_ <= rounding * (glm::length(goal_) + glm::distance(start_, node_.parent().world_position()))) {
            gap_ = 0;
        }
        if (gap_ > 0) way_ = goal_ - place_;
        return gap_;
    }

    /// Whether its local rotation simply becomes that of its way, as with the default steering.
    bool faces_its_way_at_once() const {
        const bool is_unmirrored = local_.scale.x > 0 && local_.scale.y > 0 && local_.scale.z > 0;
        return is_top_ && !is_2d_ && is_unmirrored && steering_.turn_speed == at_once && way_ != glm::dvec3(0);
    }

    void face(const vec3& point) const {
        const Angle step = motion::turning_step(steering_.turn_speed, dt_);
        if (is_2d_) {
            turn_toward_2d(node_, vec2(point), step);
        } else if (steering_.on_ground) {
            turn_toward_yaw(node_, point, step);
        } else {
            turn_toward(node_, point, step);
        }
    }

    const Node& node_;
    const LocalPose& local_;
    const Steering& steering_;
    float dt_;
    const char* call_;
    bool is_top_ = local_.parent == root_slot;
    vec3 start_ = is_top_ ? local_.position : node_.world_position();
    glm::dvec3 place_{start_};
    glm::dvec3 goal_{0};
    glm::dvec3 way_{0}; ///< The last leg that had any length.
    double gap_ = 0;
    bool is_2d_ = false;
};

/// What is left of `distance` after a stride, if the last `braking_distance` is covered at an even deceleration.
double left_after(double distance, double stride, double braking_distance) {
    if (distance - stride >= braking_distance) return distance - stride;
    if (braking_distance == 0) return 0;
    // While braking, the square root of the distance falls at a steady rate, so steps of any size agree.
    const double cruise = std::max(distance - braking_distance, 0.0);
    const double root = std::sqrt(distance - cruise) - (stride - cruise) / (2 * std::sqrt(braking_distance));
    return root > 0 ? root * root : 0;
}

template <class Vector>
bool approach(const Node& node, const Vector& target, const Steering& steering, float braking_seconds, float dt,
              const char* call) {
    Journey journey(node, steering, dt, call);
    const double distance = std::max(journey.head_for(target) - steering.stop_distance, 0.0);
    const double left = left_after(distance, journey.full_stride(), double{steering.speed} * braking_seconds / 2);
    journey.close_to(left + steering.stop_distance);
    journey.finish();
    return left == 0;
}

template <class Vector>
bool follow_route(const Node& node, BasicRoute<Vector>& route, const Steering& steering, float dt, const char* call) {
    Journey journey(node, steering, dt, call);
    const size_t count = route.points.size();
    if (count == 0) return true;
    const bool repeats = route.mode != RouteMode::Once;
    const size_t legs = route.mode == RouteMode::BackAndForth && count > 1 ? 2 * count - 2 : count;

    size_t leg = repeats ? route.leg % legs : route.leg;
    double stride = journey.full_stride();
    double round_length = 0;
    for (size_t reached = 0; leg < legs; ++reached) {
        const double gap = journey.head_for(route.points[leg < count ? leg : legs - leg]);
        journey.close_to(std::max(gap - stride, 0.0));
        if (gap > stride) break;
        stride -= gap;
        leg = repeats ? (leg + 1) % legs : leg + 1;

        // Once it has been right round, further whole rounds change nothing.
        if (reached > 0) round_length += gap;
        if (reached < legs) continue;
        if (round_length == 0 || reached == 2 * legs) break;
        if (reached == legs) stride = std::fmod(stride, round_length);
    }
    journey.finish();
    route.leg = leg;
    return leg >= legs;
}

} // namespace

bool chase(Node node, const vec3& target, const Steering& steering, float dt) {
    return approach(node, target, steering, 0, dt, "chase");
}

bool chase_2d(Node node, const vec2& target, const Steering& steering, float dt) {
    return approach(node, target, steering, 0, dt, "chase_2d");
}

bool arrive(Node node, const vec3& target, const Steering& steering, float dt) {
    return approach(node, target, steering, steering.braking_seconds, dt, "arrive");
}

bool arrive_2d(Node node, const vec2& target, const Steering& steering, float dt) {
    return approach(node, target, steering, steering.braking_seconds, dt, "arrive_2d");
}

bool patrol(Node node, Route& route, const Steering& steering, float dt) {
    return follow_route(node, route, steering, dt, "patrol");
}

bool patrol_2d(Node node, Route2d& route, const Steering& steering, float dt) {
    return follow_route(node, route, steering, dt, "patrol_2d");
}

} // namespace keel
