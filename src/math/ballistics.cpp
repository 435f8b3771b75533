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

/// Zero if the value is lost in rounding, as it is for a target at the very end of the range. `x` is not negative.
double sign_at(const Quartic& polynomial, double x) {
    constexpr double rounding = 1e-15;
    Quartic sizes = polynomial;
    for (double& size : sizes) size = std::abs(size);
    const double value = value_at(polynomial, x);
    return std::abs(value) <= rounding * value_at(sizes, x) ? 0 : glm::sign(value);
}

Quartic slope_of(const Quartic& polynomial) {
    return {polynomial[1], 2 * polynomial[2], 3 * polynomial[3], 4 * polynomial[4], 0};
}

/// The root in (low, high], over which the polynomial only rises or only falls.
/// Newton's steps are taken for as long as they stay in the bracket and shrink; otherwise it is halved.
std::optional<double> root_between(const Quartic& polynomial, double low, double high) {
    const double sign_at_low = sign_at(polynomial, low);
    const double sign_at_high = sign_at(polynomial, high);
    if (sign_at_low == 0 || sign_at_high == sign_at_low) return std::nullopt;
    if (sign_at_high == 0) return high;
    constexpr double precision = 1e-13;
    const Quartic slope = slope_of(polynomial);
    double last_step = high - low;
    for (double guess = (low + high) / 2; high - low > high * precision;) {
        const double value = value_at(polynomial, guess);
        (value * sign_at_low > 0 ? low : high) = guess;
        const double step = value / value_at(slope, guess);
        if (std::abs(step) <= guess * precision) return guess;
        const bool converges = guess - step > low && guess - step < high && std::abs(step) < last_step;
        const double next = converges ? guess - step : (low + high) / 2;
        last_step = std::abs(next - guess);
        guess = next;
    }
    return high;
}

/// For a polynomial with no higher power than the square.
Roots roots_of_quadratic(const Quartic& polynomial, double limit) {
    const double constant = polynomial[0], linear = polynomial[1], square = polynomial[2];
    const double discriminant = linear * linear - 4 * square * constant;
    Roots roots;
    if (discriminant < 0) return roots;
    // Neither quotient subtracts nearly equal numbers.
    const double sum = -(linear + std::copysign(std::sqrt(discriminant), linear)) / 2;
    const double one = sum != 0 ? constant / sum : 0;
    const double other = square != 0 ? sum / square : 0;
    for (const double root : {std::min(one, other), std::max(one, other)}) {
        if (root > 0 && root <= limit) roots.values[roots.count++] = root;
    }
    return roots;
}

/// The roots in (0, limit]. There is at most one between each two turning points, which are the derivative's roots.
Roots roots_up_to(const Quartic& polynomial, double limit) {
    if (polynomial[4] == 0 && polynomial[3] == 0) return roots_of_quadratic(polynomial, limit);
    const Roots turns = roots_up_to(slope_of(polynomial), limit);
    Roots roots;
    double low = 0;
    for (size_t i = 0; i <= turns.count; ++i) {
        const double high = i < turns.count ? turns.values[i] : limit;
        if (const auto root = root_between(polynomial, low, high)) roots.values[roots.count++] = *root;
        low = high;
    }
    return roots;
}

/// No flight is longer: by then the shot has fallen further than its speed and the target's could make up.
double longest_flight(double distance, double closing_speed, double lift) {
    constexpr double longest_of_all = 1e9;
    constexpr double room = 1.01;
    if (lift == 0) return longest_of_all;
    return std::min(longest_of_all, room * (closing_speed / lift + std::sqrt(distance / lift)));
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
    const Roots times =
        roots_up_to(miss, longest_flight(glm::length(offset), speed + glm::length(drift), std::abs(lift.y)));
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
