#pragma once

#include <keel/visibility/draw_list.hpp>

namespace keel {

inline bool receives_shadow(const Material& material) {
    return material.shading != Shading::Unlit;
}

/// What is unlit casts nothing, or a sky dome would shade the whole world.
inline bool casts_shadow(const Material& material) {
    return material.casts_shadow && receives_shadow(material) && !material.is_blended();
}

/// Whether anything that the list draws could show a shadow.
bool shows_lit_things(const DrawList& list);

/// The axes of light space in the world. Its +Z points toward the light.
mat3 light_axes(vec3 light_direction);

/// Where the things that cast and receive a view's shadows are. None of it depends on how the view was culled.
struct ShadowSurvey {
    /// Holds every caster in the scene, in light space.
    Box casters;
    /// The distances between which all receivers in view lie: from the eye in perspective, and otherwise along the
    /// view. In perspective `nearest` counts those out of view too, so that turning does not change it.
    float nearest = std::numeric_limits<float>::infinity();
    float farthest = -std::numeric_limits<float>::infinity();

    bool finds_shadows() const { return !casters.is_empty() && nearest <= farthest; }
};

/// The poses of the list's scene must be at its blend.
ShadowSurvey survey_for_shadows(const DrawList& list, const mat3& axes);

} // namespace keel
