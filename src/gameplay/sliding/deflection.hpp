#pragma once

#include <keel/gameplay/sliding.hpp>

#include "scene/query/contacts.hpp"

namespace keel {

/// How the surfaces that a body touches turn its motion.
class Deflection {
public:
    explicit Deflection(const SlideOptions& options);

    /// The motion nearest to `wanted` that the body can make. It heads into none of the contacts.
    precise::Point allowed(const precise::Point& wanted, std::span<const Contact> contacts) const;

    bool is_ground(const Contact& contact) const { return contact.normal.y >= least_ground_rise_; }
    /// The contact that it stands on: the most level ground, or a side of a crevice that it is wedged in.
    const Contact* footing(std::span<const Contact> contacts) const;

private:
    precise::Point walked(const precise::Point& wanted, std::span<const Contact> contacts) const;

    bool is_horizontal_;
    bool has_ground_;
    double least_ground_rise_; ///< The Y of the steepest ground's normal.
};

} // namespace keel
