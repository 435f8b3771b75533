#include "visibility/frustum_kernel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "visibility/frustum_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include "core/transpose_lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace keel::HWY_NAMESPACE {

void classify_spheres_here(const Frustum& frustum, const WorldSphere* spheres, std::span<SphereMasks> masks) {
    const WideFloats d;
    using V = hn::Vec<WideFloats>;
    const std::array planes = frustum.planes;
    for (SphereMasks& block : masks) {
        SphereMasks found{};
        for (size_t first = 0; first < 64; first += hn::Lanes(d), spheres += hn::Lanes(d)) {
            V x, y, z, radius;
            hn::LoadInterleaved4(d, reinterpret_cast<const float*>(spheres), x, y, z, radius);
            const auto distance_to = [&](const Plane& plane) HWY_ATTR {
                const V along_z = hn::MulAdd(z, hn::Set(d, plane.normal.z), hn::Set(d, plane.offset));
                return hn::MulAdd(x, hn::Set(d, plane.normal.x), hn::MulAdd(y, hn::Set(d, plane.normal.y), along_z));
            };
            const V depth_inside = hn::Min(hn::Min(hn::Min(distance_to(planes[0]), distance_to(planes[1])),
                                                   hn::Min(distance_to(planes[2]), distance_to(planes[3]))),
                                           hn::Min(distance_to(planes[4]), distance_to(planes[5])));
            found.touching |= bits_of(d, hn::Ge(depth_inside, hn::Neg(radius))) << first;
            found.inside |= bits_of(d, hn::Ge(depth_inside, radius)) << first;
        }
        block = found;
    }
}

} // namespace keel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace keel {

HWY_EXPORT(classify_spheres_here);

void classify_spheres(const Frustum& frustum, const WorldSphere* spheres, std::span<SphereMasks> masks) {
    HWY_DYNAMIC_DISPATCH(classify_spheres_here)(frustum, spheres, masks);
}

} // namespace keel
#endif
