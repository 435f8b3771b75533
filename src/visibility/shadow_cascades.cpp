#include "visibility/shadow_cascades.hpp"

#include <algorithm>
#include <numbers>

namespace keel {
namespace {

using glm::dvec3;

/// In perspective, cascades reach to this many metres times a whole power of their ratio. The first reaches this far,
/// unless nothing is so near, or the near plane shows that the world is a miniature.
constexpr double usual_first_reach = 16;
constexpr double near_planes_in_first_reach = 300;
/// The share of a cascade's reach over which the next takes over, and of the whole distance over which shadows fade.
constexpr double handover_share = 0.15;
constexpr double fade_share = 0.2;
/// A cascade moves by a whole one of this many parts of its width, so that it can often be kept from frame to frame.
constexpr double steps_across = 16;
/// It is this much wider than its sphere, for half a step on each side and for the filter.
constexpr double cascade_slack = 1.16;
/// Past these, in metres, a cascade's matrices would leave the range of a float.
constexpr double finest_texel = 1e-12;
constexpr double coarsest_texel = 1e12;

/// The least whole power of `ratio` that is at least `value`.
double power_above(double value, double ratio) {
    // Keeps a value that is itself a power from flipping as it is rounded.
    constexpr double leeway = 1e-4;
    return std::pow(ratio, std::ceil(std::log(value) / std::log(ratio) - leeway));
}

class CascadeFitter {
public:
    CascadeFitter(const View& view, const ShadowSurvey& survey, const CascadeLimits& limits, CascadeFit& fit)
        : view_(view),
          survey_(survey),
          limits_(limits),
          fit_(fit),
          camera_(mat3(view.camera_matrix())),
          ahead_(-glm::normalize(camera_[2])) {}

    /// Each cascade holds the part of the view within its reach of the eye. A cascade comes or goes only when it has
    /// nothing to shade, and the distance of the fade follows the eye's clearance smoothly, so nothing pops.
    void fit_perspective() {
        const double half_height = tan(view_.lens().fov / 2);
        const double near_plane = view_.lens().near_plane * glm::length(camera_[2]);
        const double wanted = std::min(usual_first_reach, near_plane * near_planes_in_first_reach);
        const double least_reach = rung_above(std::min<double>(wanted, limits_.max_distance / limits_.ratio));
        const double clearance = std::max<double>(least_reach, survey_.nearest);
        set_fade(clearance * std::pow(limits_.ratio, limits_.count - 1));
        if (survey_.nearest >= fit_.fade_end) return;
        fit_.pixel = {2 * half_height / view_.size().y, 0};

        // Per metre of reach. Having only two spheres keeps a zoom from resizing texels.
        constexpr double narrow_cosine = 0.6;
        const bool is_narrow = least_corner_cosine(half_height) >= narrow_cosine;
        const double middle = is_narrow ? narrow_cosine : 0;
        const double radius = std::sqrt(1 - middle * middle);
        double reach = rung_above(clearance);
        while (add(middle * reach, radius * reach, reach * (1 - handover_share), reach)) reach *= limits_.ratio;
    }

    /// Slices of the view, from the first thing in it. All but the last have the same texels, so it makes no
    /// difference where they meet.
    void fit_orthographic() {
        const double half_height = view_.lens().height / 2;
        const double half_diagonal =
            std::max(glm::length(corner(half_height, 1)), glm::length(corner(half_height, -1)));
        const double half_slice = power_above(half_diagonal, std::numbers::sqrt2);
        const double overlap = half_slice * handover_share;
        fit_.origin = survey_.nearest;
        fit_.pixel = {0, 2 * half_height * glm::length(camera_[1]) / view_.size().y};
        set_fade(std::numeric_limits<float>::max());

        const double depth = std::min(survey_.farthest - survey_.nearest, fit_.fade_end);
        for (double begin = 0;; begin += 2 * half_slice - overlap) {
            const bool is_last = std::ssize(fit_.cascades) + 1 == limits_.count;
            const double half =
                is_last ? half_slice * power_above(std::max((depth - begin) / 2 / half_slice, 1.0), 2) : half_slice;
            const double end = begin + 2 * half;
            if (!add(fit_.origin + begin + half, std::hypot(half, half_slice), end - overlap, end)) return;
        }
    }

private:
    double rung_above(double distance) const {
        return usual_first_reach * power_above(distance / usual_first_reach, limits_.ratio);
    }

    /// From the middle of a cross-section of the view to its top right or, with a `side` of -1, its top left.
    dvec3 corner(double half_height, double side) const {
        return (camera_[1] + camera_[0] * (side * view_.aspect())) * half_height;
    }

    double least_corner_cosine(double half_height) const {
        double least = 1;
        for (const dvec3 across : {corner(half_height, 1), corner(half_height, -1)}) {
            for (const dvec3 ray : {-camera_[2] + across, -camera_[2] - across}) {
                least = std::min(least, glm::dot(glm::normalize(ray), ahead_));
            }
        }
        return least;
    }

    void set_fade(double distance) {
        fit_.fade_end = static_cast<float>(std::min<double>(distance, limits_.max_distance));
        fit_.fade_begin = static_cast<float>(fit_.fade_end * (1 - fade_share));
    }

    /// Adds the cascade around a sphere that is `along` the view, or around all casters if that is smaller. Returns
    /// whether another must follow.
    bool add(double along, double radius, double handover_begin, double handover_end) {
        const vec3 extent = survey_.casters.size();
        const double casters_radius = power_above(std::max({extent.x, extent.y, extent.z}) / 2.0, std::numbers::sqrt2);
        const bool holds_all = casters_radius <= radius;
        const dvec3 middle =
            holds_all ? dvec3(survey_.casters.center()) : (dvec3(view_.eye()) + ahead_ * along) * glm::dmat3(fit_.axes);
        const double width = 2 * std::min(radius, casters_radius) * cascade_slack;
        const double texel = width / limits_.side;
        if (!(texel > finest_texel && texel < coarsest_texel) || !is_finite(vec3(middle))) return false;

        const double step = width / steps_across;
        fit_.cascades.push_back({.middle = glm::round(middle / step) * step,
                                 .texel = texel,
                                 .handover_begin = static_cast<float>(handover_begin),
                                 .handover_end = static_cast<float>(handover_end),
                                 .pixel = static_cast<float>(handover_end * fit_.pixel.x + fit_.pixel.y)});
        return !holds_all && std::ssize(fit_.cascades) < limits_.count && handover_end < fit_.fade_end &&
               handover_begin < survey_.farthest - fit_.origin;
    }

    const View& view_;
    const ShadowSurvey& survey_;
    const CascadeLimits& limits_;
    CascadeFit& fit_;
    glm::dmat3 camera_;
    dvec3 ahead_;
};

/// The axes are orthogonal only to a float's precision, which far from the origin would be whole texels.
dvec3 world_of(const mat3& axes, dvec3 light_point) {
    return light_point * glm::inverse(glm::dmat3(axes));
}

} // namespace

View CascadeFit::view_of(const Cascade& cascade) const {
    mat4 camera(axes);
    camera[3] = vec4(world_of(axes, cascade.middle), 1);
    const auto width = static_cast<float>(cascade.texel * side);
    return {camera,
            {.projection = Projection::Orthographic,
             .height = width,
             .near_plane = static_cast<float>(-cascade.texel * Cascade::depth_in_texels),
             .far_plane = width / 2},
            ivec2(side)};
}

dvec3 CascadeFit::texels_to(const Cascade& cascade, vec3 point) const {
    return (dvec3(point) * glm::dmat3(axes) - cascade.middle) / cascade.texel;
}

mat4 CascadeFit::clip_matrix(const Cascade& cascade, vec3 eye) const {
    glm::dmat4 matrix(glm::transpose(glm::dmat3(axes)) / cascade.texel);
    matrix[3] = glm::dvec4(texels_to(cascade, eye) + dvec3(0, 0, side / 2), 1);
    const glm::dvec4 scale(2.0 / side, 2.0 / side, 1 / Cascade::depth_in_texels, 1);
    for (int column = 0; column < 4; ++column) matrix[column] *= scale;
    return matrix;
}

CascadeFit fit_cascades(const View& view, const mat3& axes, const ShadowSurvey& survey, const CascadeLimits& limits) {
    CascadeFit fit{.axes = axes, .side = limits.side};
    if (!survey.finds_shadows()) return fit;
    CascadeFitter fitter(view, survey, limits, fit);
    if (view.lens().projection == Projection::Perspective) {
        fitter.fit_perspective();
    } else {
        fitter.fit_orthographic();
    }
    return fit;
}

} // namespace keel
