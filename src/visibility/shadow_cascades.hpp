#pragma once

#include "visibility/shadow_survey.hpp"

namespace keel {

struct CascadeLimits {
    int count = 4;
    /// In perspective, how many times farther each cascade reaches than the one before.
    double ratio = 4;
    /// In texels. A multiple of 32.
    int side = 1024;
    float max_distance = std::numeric_limits<float>::infinity();
};

/// One square shadow map. Its size comes from a fixed ladder and its middle lies on a grid of whole texels that is
/// fixed in the world, so a moving camera never moves a texel.
struct Cascade {
    /// How many texels deep a cascade is. Reversed depth is finest at the far plane, so reaching this far back toward
    /// the light costs no precision.
    static constexpr double depth_in_texels = 1 << 26;

    glm::dvec3 middle{0}; ///< In light space. The far plane is half a width behind it.
    double texel = 0;     ///< In metres.
    /// The distances between which the next cascade takes over.
    float handover_begin = 0;
    float handover_end = 0;
    /// The most metres that a pixel of the view spans on what this cascade shades.
    float pixel = 0;
};

/// The cascades of one view, finest first. The last takes all that the others leave.
struct CascadeFit {
    mat3 axes{1}; ///< See `light_axes`.
    int side = 0;
    std::vector<Cascade> cascades{};
    /// Distances count from here along an orthographic view, and otherwise from the eye.
    float origin = 0;
    /// Shadows fade out between these.
    float fade_begin = 0;
    float fade_end = 0;
    /// At a distance d, a pixel spans `d * x + y` metres.
    vec2 pixel{0};

    /// The light's view of a cascade, whose eye is rounded.
    View view_of(const Cascade& cascade) const;
    /// Where a point of the world is from the cascade's middle, in light space and in texels.
    glm::dvec3 texels_to(const Cascade& cascade, vec3 point) const;
    /// From `point - eye` to the cascade's clip space, with no error from the rounding of `eye`.
    mat4 clip_matrix(const Cascade& cascade, vec3 eye) const;
};

/// There are no cascades if there is no shadow to see.
CascadeFit fit_cascades(const View& view, const mat3& axes, const ShadowSurvey& survey, const CascadeLimits& limits);

} // namespace keel
