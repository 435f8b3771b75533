#include "math/exact.hpp"

#include <array>
#include <numeric>
#include <optional>

// After Shewchuk's adaptive predicates. A product of three floats can neither overflow nor underflow a double, which
// is why these hold at every magnitude.
namespace keel::exact {
namespace {

/// Rounding errs by about 1e-15 of the terms, so a result above this share of them needs no second look.
constexpr double trusted_share = 1e-6;

/// A sum with no rounding, held as doubles whose bits do not overlap, smallest first.
class Expansion {
public:
    void add(double value) {
        size_t kept = 0;
        for (size_t i = 0; i < count_; ++i) {
            const double sum = value + parts_[i];
            const double absorbed = sum - value;
            const double lost = (value - (sum - absorbed)) + (parts_[i] - absorbed);
            if (lost != 0) parts_[kept++] = lost;
            value = sum;
        }
        parts_[kept] = value;
        count_ = kept + 1;
    }

    void add_cross(vec2 a, vec2 b) {
        add(double{a.x} * b.y);
        add(-double{a.y} * b.x);
    }

    void add_determinant(vec3 a, vec3 b, vec3 c) {
        for (int i = 0; i < 3; ++i) {
            add_product(a[i], b[(i + 1) % 3], c[(i + 2) % 3]);
            add_product(-a[i], b[(i + 2) % 3], c[(i + 1) % 3]);
        }
    }

    double value() const { return std::accumulate(parts_.data(), parts_.data() + count_, 0.0); }

private:
    void add_product(double a, double b, double c) {
        const double rounded = a * b * c;
        add(std::fma(a * b, c, -rounded));
        add(rounded);
    }

    // Each addition makes at most one more part, and four determinants take this many.
    std::array<double, 48> parts_{};
    size_t count_ = 0;
};

std::optional<double> trusted_determinant(const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
    const glm::dvec3 plus(b.y * c.z, b.z * c.x, b.x * c.y);
    const glm::dvec3 minus(b.z * c.y, b.x * c.z, b.y * c.x);
    const double estimate = glm::dot(a, plus - minus);
    if (std::abs(estimate) > trusted_share * glm::dot(glm::abs(a), glm::abs(plus) + glm::abs(minus))) return estimate;
    return std::nullopt;
}

glm::dvec3 arm(vec3 from, vec3 to) {
    return glm::dvec3(to) - glm::dvec3(from);
}

} // namespace

double area(vec2 a, vec2 b, vec2 c) {
    const double plus = (double{b.x} - a.x) * (double{c.y} - a.y);
    const double minus = (double{b.y} - a.y) * (double{c.x} - a.x);
    if (std::abs(plus - minus) > trusted_share * (std::abs(plus) + std::abs(minus))) return plus - minus;

    Expansion sum;
    sum.add_cross(a, b);
    sum.add_cross(b, c);
    sum.add_cross(c, a);
    return sum.value();
}

double passing_side(vec3 origin, vec3 direction, vec3 a, vec3 b) {
    if (const auto estimate = trusted_determinant(direction, arm(origin, a), arm(origin, b))) return *estimate;

    Expansion sum;
    sum.add_determinant(direction, a, b);
    sum.add_determinant(direction, b, origin);
    sum.add_determinant(direction, origin, a);
    return sum.value();
}

double volume(vec3 origin, vec3 a, vec3 b, vec3 c) {
    if (const auto estimate = trusted_determinant(arm(origin, a), arm(origin, b), arm(origin, c))) return *estimate;

    Expansion sum;
    sum.add_determinant(a, b, c);
    sum.add_determinant(-origin, b, c);
    sum.add_determinant(a, -origin, c);
    sum.add_determinant(a, b, -origin);
    return sum.value();
}

} // namespace keel::exact
