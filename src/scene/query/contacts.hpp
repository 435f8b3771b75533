#pragma once

#include "math/face_distance.hpp"
#include "scene/query/search.hpp"

namespace keel {

/// Where a capsule is nearest to a node's surface, or touches it.
struct Contact : precise::Gap {
    Slot slot = no_slot;
    /// Whether the capsule's centre is behind the triangle.
    bool is_from_behind = false;

    Hit to_hit(SceneData& scene, double distance) const {
        return {scene.handle(slot), point, normal, static_cast<float>(distance)};
    }
};

/// Finds the narrowest gap within `reach`. Of equal ones, that to the lowest slot.
/// It passes over whatever lies wholly behind the tangent plane of a contact in `known`.
class NearestProbe : public Probe {
public:
    NearestProbe(const precise::Capsule& capsule, double reach, std::span<const Contact> known = {});

    double bound(const precise::Block& block) const override;
    precise::Block region() const override;
    void test(const precise::Face& face, Slot slot) override;

    std::optional<Contact> found;

private:
    precise::Capsule capsule_;
    double reach_;
    std::span<const Contact> known_;
};

/// How far storing the capsule's place in floats may move it.
double float_rounding(const precise::Capsule& capsule);

/// What the capsule overlaps or is within `reach` of, deepest first. A flat side is one contact, however many triangles
/// or nodes it is made of.
std::vector<Contact> contacts_within(const SurfaceSearch& search, const precise::Capsule& capsule, double reach);

struct Impact {
    Contact contact;
    double distance = 0;
};

/// The first surface that the capsule touches along a unit direction. It is not heading into any of `leaving`, so what
/// lies behind their tangent planes cannot be in its way, and it does not catch on seams there.
std::optional<Impact> first_impact(const SurfaceSearch& search, const precise::Capsule& capsule,
                                   const precise::Point& direction, double length,
                                   std::span<const Contact> leaving = {});

/// The same for a capsule that may start in contact. It is stopped at once if it heads into what it touches.
std::optional<Impact> sweep_capsule(const SurfaceSearch& search, const precise::Capsule& capsule,
                                    const precise::Point& motion);

} // namespace keel
