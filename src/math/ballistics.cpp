#include <keel/math/ballistics.hpp>

#include "core/fail.hpp"

#include <array>

namespace keel {
namespace {

/// Coefficients, the constant first.
using Quartic = std::array<double, 5>;

/// In rising order.
struct Roots {
    std::array<double, 4> values{};
    size_t count = 0;
};

double value_at(const Quartic& polynomial, double x) {
    return (((polynomial[4] * x + polynomial[3]) * x + polynomial[2]) * x + polynomial[1]) * x + polynomial[0];
}

/// The root in (low, high], over which the polynomial only rises or only falls.
std::optional<double> root_between(const Quartic& polynomial, double low, double high) {
    const double sign_at_low = glm::sign(value_at(polynomial, low));
    if (sign_at_low == 0 || value_at(polynomial, high) * sign_at_low > 0) return std::nullopt;
    constexpr double precision = 1e-13;
    while (high - low > high * precision) {
        const double middle = (low + high) / 2;
        (value_at(polynomial, middle) * sign_at_low > 0 ? low : high) = middle;
    }
    return high;
}

/// The roots in (0, limit]. There is at most one between each two turning points, which are the derivative's roots.
Roots roots_up_to(const Quartic& polynomial, double limit) {
    const Quartic slope{polynomial[1], 2 * polynomial[2], 3 * polynomial[3], 4 * polynomial[4], 0};
    if (slope == Quartic{}) return {};
    const Roots turns = roots_up_to(slope, limit);
    Roots roots;
    double low = 0;
    for (size_t i = 0; i <= turns.count; ++i) {
        const double high = i < turns.count ? turns.values[i] : limit;
        if (const auto root = root_between(polynomial, low, high)) roots.values[roots.count++] = *root;
        low = high;
    }
    return roots;
}

std::optional<Shot<vec3>> solve_shot(vec3 from, vec3 target, const Ballistics<vec3>& ballistics, const char* call) {
    const auto& [speed, gravity, arc, target_velocity] = ballistics;
    if (!is_finite(from) || !is_finite(target) || !is_finite(target_velocity) || !is_finite(vec2(speed, gravity))) {
        fail("{}: a value is NaN or infinite", call);
    }
    if (speed <= 0) fail("{}: the speed must be above 0, not {}", call, speed);
    if (from == target) return Shot<vec3>{{0, 1, 0}, target, 0};

    // To a falling shot, the target accelerates upward. They meet when |offset + drift t + lift t^2| = speed t.
    const glm::dvec3 offset = glm::dvec3(target) - glm::dvec3(from);
    const glm::dvec3 drift(target_velocity);
    const glm::dvec3 lift(0, double{gravity} / 2, 0);
    const Quartic miss{glm::dot(offset, offset), 2 * glm::dot(offset, drift),
                       glm::dot(drift, drift) + 2 * glm::dot(offset, lift) - double{speed} * speed,
                       2 * glm::dot(drift, lift), glm::dot(lift, lift)};
    constexpr double longest_flight = 1e9;
    const Roots times = roots_up_to(miss, longest_flight);
    if (times.count == 0) return std::nullopt;

    const double seconds = times.values[arc == Arc::Low ? 0 : times.count - 1];
    return Shot<vec3>{vec3(glm::normalize(offset + (drift + lift * seconds) * seconds)),
                      vec3(glm::dvec3(target) + drift * seconds), static_cast<float>(seconds)};
}

std::optional<Shot<vec2>> solve_shot_2d(vec2 from, vec2 target, const Ballistics<vec2>& flat, const char* call) {
    const Ballistics<vec3> ballistics{flat.speed, flat.gravity, flat.arc, vec3(flat.target_velocity, 0)};
    const auto shot = solve_shot(vec3(from, 0), vec3(target, 0), ballistics, call);
    if (!shot) return std::nullopt;
    return Shot<vec2>{vec2(shot->direction), vec2(shot->point), shot->seconds};
}

} // namespace

std::optional<Shot<vec3>> lead_aim(vec3 from, vec3 target, vec3 target_velocity, float speed) {
    return solve_shot(from, target, {.speed = speed, .gravity = 0, .target_velocity = target_velocity}, "lead_aim");
}

std::optional<Shot<vec2>> lead_aim_2d(vec2 from, vec2 target, vec2 target_velocity, float speed) {
    return solve_shot_2d(from, target, {.speed = speed, .gravity = 0, .target_velocity = target_velocity},
                         "lead_aim_2d");
}

std::optional<Shot<vec3>> ballistic_aim(vec3 from, vec3 target, const Ballistics<vec3>& ballistics) {
    return solve_shot(from, target, ballistics, "ballistic_aim");
}

std::optional<Shot<vec2>> ballistic_aim_2d(vec2 from, vec2 target, const Ballistics<vec2>& ballistics) {
    return solve_shot_2d(from, target, ballistics, "ballistic_aim_2d");
}

} // namespace keel
