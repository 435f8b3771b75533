#include "gameplay/sliding/deflection.hpp"

namespace keel {
namespace {

using precise::Point;

/// Planes through the origin, which a motion must not go behind.
class MotionLimits {
public:
    /// One that is next to nothing long, as a level surface's is when flattened, is no limit.
    void add(const Point& normal) {
        const double length = glm::length(normal);
        if (length > precise::grazing_sine / 2) normals_.push_back(normal / length);
    }

    /// The nearest motion is the wanted one, or runs along one plane or the crease of two, or is none.
    Point nearest_to(const Point& wanted) const {
        if (permits(wanted)) return wanted;
        Point best(0);
        const auto consider = [&](const Point& motion) {
            if (glm::dot(motion, motion) > glm::dot(best, best) && permits(motion)) best = motion;
        };
        for (size_t first = 0; first < normals_.size(); ++first) {
            consider(wanted - normals_[first] * glm::dot(wanted, normals_[first]));
            for (size_t second = 0; second < first; ++second) {
                const Point crease = glm::cross(normals_[first], normals_[second]);
                if (glm::length(crease) < precise::grazing_sine / 4) continue;
                consider(crease * (glm::dot(wanted, crease) / glm::dot(crease, crease)));
            }
        }
        return best;
    }

private:
    bool permits(const Point& motion) const {
        const double least = -precise::grazing_sine / 2 * glm::length(motion);
        return std::ranges::all_of(normals_, [&](const Point& normal) { return glm::dot(normal, motion) >= least; });
    }

    std::vector<Point> normals_;
};

Point level_part(const Point& vector) {
    return {vector.x, 0, vector.z};
}

MotionLimits limits_of(std::span<const Contact> contacts, bool flattened) {
    MotionLimits limits;
    for (const Contact& contact : contacts) limits.add(flattened ? level_part(contact.normal) : contact.normal);
    return limits;
}

/// Its dot product with a level step is how far the ground rises over that step.
Point gradient_of(const Contact& ground) {
    return level_part(ground.normal) / -ground.normal.y;
}

} // namespace

Deflection::Deflection(const SlideOptions& options)
    : is_horizontal_(options.horizontal), has_ground_(options.max_slope), least_ground_rise_(Probe::never) {
    // A ramp that was built at just the limit is within it.
    constexpr double rounding = 1e-4;
    if (has_ground_) least_ground_rise_ = std::cos(double{options.max_slope->radians()}) * (1 - rounding);
}

Point Deflection::allowed(const Point& wanted, std::span<const Contact> contacts) const {
    const Point aimed = has_ground_ && !is_horizontal_ ? walked(wanted, contacts) : wanted;
    return limits_of(contacts, is_horizontal_).nearest_to(aimed);
}

// Walls and steep slopes turn the level part of the motion. The ground only sets its height, so it neither slides the
// body downhill nor bends its course.
Point Deflection::walked(const Point& wanted, std::span<const Contact> contacts) const {
    MotionLimits walls;
    for (const Contact& contact : contacts) {
        if (is_ground(contact)) continue;
        const bool is_ceiling = contact.normal.y <= -least_ground_rise_;
        const bool is_jumped_past = wanted.y > 0 && glm::dot(contact.normal, wanted) >= 0;
        if (!is_ceiling && !is_jumped_past) walls.add(level_part(contact.normal));
        for (const Contact& ground : contacts) {
            if (is_ground(ground)) walls.add(level_part(contact.normal) + gradient_of(ground) * contact.normal.y);
        }
    }
    Point step = walls.nearest_to(level_part(wanted));
    step.y = wanted.y;
    for (const Contact& ground : contacts) {
        if (is_ground(ground)) step.y = std::max(step.y, glm::dot(gradient_of(ground), step));
    }
    return step;
}

const Contact* Deflection::footing(std::span<const Contact> contacts) const {
    if (!has_ground_ || contacts.empty()) return nullptr;
    const Contact& most_level = *std::ranges::max_element(contacts, {}, [](auto& each) { return each.normal.y; });
    if (is_ground(most_level)) return &most_level;
    const double fall = -limits_of(contacts, false).nearest_to({0, -1, 0}).y;
    return fall < precise::grazing_sine ? &most_level : nullptr;
}

} // namespace keel
