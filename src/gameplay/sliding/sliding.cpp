#include <keel/gameplay/sliding.hpp>

#include "gameplay/motion_checks.hpp"
#include "gameplay/sliding/deflection.hpp"
#include "gameplay/sliding/push_out.hpp"
#include "scene/query/argument_checks.hpp"

namespace keel {
namespace {

using precise::Point;

constexpr const char* slide_call = "move_and_slide";

void check_slide(Node node, vec3 wanted, const SlideOptions& options) {
    if (!node) fail("{}: the node does not exist", slide_call);
    check_query_vector(wanted, "the motion", slide_call);
    check_query_vector(options.offset, "the offset", slide_call);
    motion::check_amount(options.radius, "the radius", slide_call);
    motion::check_amount(options.height, "the height", slide_call);
    if (options.radius == 0) fail("{}: the radius must be more than 0", slide_call);
    const float slope = options.max_slope.value_or(Angle()).degrees();
    if (!(slope >= 0 && slope < 90))
        fail("{}: max_slope must be from 0 to under 90 degrees, not {}", slide_call, slope);
}

/// One move of a body. The capsule is a skin larger than the body, so that rounding never leaves the body in anything.
class SlidingBody {
public:
    SlidingBody(Node node, const SlideOptions& options)
        : search_(node.scene(), {.layers = options.layers, .ignore = node}, slide_call),
          deflection_(options),
          axes_(1, options.horizontal ? 0 : 1, 1),
          capsule_{Point(node.world_position()) + Point(options.offset), options.radius,
                   std::max(options.height / 2.0 - options.radius, 0.0)},
          start_(capsule_.center),
          skin_(options.radius / 1000.0 + 2 * float_rounding(capsule_)) {
        capsule_.radius += skin_;
    }

    void push_out() {
        if (const auto exit = escape_solid(search_, capsule_, axes_)) note(*exit);
        for (const Contact& contact : push_off_surfaces(search_, capsule_, skin_ / 2, axes_)) note(contact);
    }

    /// Each leg turns what is left of the wanted motion afresh, so that a corner cannot bounce it to and fro.
    void slide(Point wanted) {
        constexpr int most_legs = 16;
        wanted *= axes_;
        for (int leg = 0; leg < most_legs && wanted != Point(0); ++leg) {
            const std::vector<Contact> contacts = contacts_within(search_, capsule_, skin_ / 100);
            for (const Contact& contact : contacts) {
                if (glm::dot(contact.normal, glm::normalize(wanted)) < -precise::grazing_sine) note(contact);
            }
            const Point step = deflection_.allowed(wanted, contacts);
            const double length = glm::length(step);
            if (length <= precise::grazing_sine * glm::length(wanted)) return;
            const auto impact = first_impact(search_, capsule_, step / length, length, contacts);
            const double share = impact ? impact->distance / length : 1;
            capsule_.center += step * share;
            travelled_ += length * share;
            wanted *= 1 - share;
            if (impact) note(impact->contact);
        }
    }

    /// Puts it back on ground that has dropped away no more steeply than `slope`.
    void settle(Angle slope) {
        constexpr Angle steepest_descent = degrees(60);
        const Point moved = capsule_.center - start_;
        const double drop =
            std::hypot(moved.x, moved.z) * tan(std::min(slope, steepest_descent)) + std::max(moved.y, 0.0);
        const auto impact = sweep_capsule(search_, capsule_, {0, -drop, 0});
        if (impact && deflection_.is_ground(impact->contact)) capsule_.center.y -= impact->distance;
    }

    std::optional<Hit> ground() const {
        const std::vector<Contact> contacts = contacts_within(search_, capsule_, skin_);
        const Contact* footing = deflection_.footing(contacts);
        return footing ? std::optional(footing->to_hit(search_.scene(), travelled_)) : std::nullopt;
    }

    /// A body that is pressed against something stays exactly still, rather than creep by roundings.
    Point moved() const {
        const Point moved = capsule_.center - start_;
        return !touched.empty() && glm::length(moved) < float_rounding(capsule_) ? Point(0) : moved;
    }

    std::vector<Hit> touched;

private:
    void note(const Contact& contact) {
        constexpr float same_way = 0.999f;
        const Hit hit = contact.to_hit(search_.scene(), travelled_);
        const auto is_same = [&](const Hit& other) {
            return other.node == hit.node && glm::dot(other.normal, hit.normal) > same_way;
        };
        if (std::ranges::none_of(touched, is_same)) touched.push_back(hit);
    }

    SurfaceSearch search_;
    Deflection deflection_;
    Point axes_;
    precise::Capsule capsule_;
    Point start_;
    double skin_;
    double travelled_ = 0;
};

} // namespace

Slide move_and_slide(Node node, vec3 motion, const SlideOptions& options) {
    check_slide(node, motion, options);
    SlidingBody body(node, options);
    body.push_out();
    const bool keeps_to_ground = options.max_slope && !options.horizontal && motion.y <= 0 && body.ground();
    body.slide(motion);
    std::optional<Hit> ground = options.max_slope ? body.ground() : std::nullopt;
    if (keeps_to_ground && !ground) {
        body.settle(*options.max_slope);
        ground = body.ground();
    }

    const vec3 before = node.world_position();
    const vec3 after(Point(before) + body.moved());
    if (after != before) node.set_world_position(after);
    return {after - before, std::move(body.touched), ground};
}

} // namespace keel
