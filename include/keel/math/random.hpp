#pragma once

#include <keel/math/angle.hpp>
#include <keel/math/shapes.hpp>

#include <cstdint>
#include <iterator>

namespace keel {

/// Seeded random numbers that are the same on every platform, which the standard distributions are not.
/// Compilers evaluate a call's arguments in different orders, so draw twice in one expression only inside braces.
/// The sequence repeats after 2^32 draws, and is not for secrets.
class Random {
public:
    explicit Random(uint32_t seed = 0) : state_(seed) {}

    uint32_t bits();
    /// Evenly within `low..high`. Throws unless they are finite and in order.
    float range(float low, float high);
    Angle range(Angle low, Angle high) { return radians(range(low.radians(), high.radians())); }
    /// Evenly within `low..high`, both included: `integer(1, 6)` is a die. Throws unless they are in order.
    int integer(int low, int high);
    /// Never true at 0, and always at 1.
    bool chance(float probability);
    /// One element of an array, vector or span. Throws if it is empty.
    template <class Items>
    auto pick(const Items& items) {
        return std::data(items)[index_below(std::size(items))];
    }
    template <class T>
    T pick(std::initializer_list<T> items) {
        return items.begin()[index_below(items.size())];
    }

    /// Within 0..360 degrees.
    Angle angle() { return degrees(range(0, 360)); }
    /// A unit vector, with every direction as likely as any other.
    vec3 direction();
    vec2 direction_2d();
    /// Evenly over the shape.
    vec2 point_in(const Circle& circle);
    vec2 point_in(const Rect& rect);
    vec3 point_in(const Sphere& sphere);
    vec3 point_in(const Box& box);

private:
    float fraction();
    uint64_t index_below(uint64_t count);

    uint32_t state_;
};

} // namespace keel
