#include "embree_scene.hpp"

#include <stdexcept>

namespace bench {
namespace {

RTCRay embree_ray(keel::vec3 origin, keel::vec3 direction, float length) {
    return {origin.x, origin.y, origin.z, 0, direction.x, direction.y, direction.z, 0, length, ~0u, 0, 0};
}

} // namespace

EmbreeScene::EmbreeScene(keel::FunctionRef<RTCGeometry(RTCDevice)> make_geometry, RTCBuildQuality quality)
    : device_(rtcNewDevice(nullptr), rtcReleaseDevice), scene_(rtcNewScene(device_.get()), rtcReleaseScene) {
    const auto count_bytes = [](void* total, ssize_t change, bool /*after*/) {
        *static_cast<std::atomic<ptrdiff_t>*>(total) += change;
        return true;
    };
    rtcSetDeviceMemoryMonitorFunction(device_.get(), count_bytes, &bytes_);

    RTCGeometry geometry = make_geometry(device_.get());
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(scene_.get(), geometry);
    rtcReleaseGeometry(geometry);
    rtcSetSceneBuildQuality(scene_.get(), quality);
    rtcCommitScene(scene_.get());
    if (rtcGetDeviceError(device_.get()) != RTC_ERROR_NONE) throw std::runtime_error("Embree cannot build its tree");
}

std::optional<float> EmbreeScene::distance_along(const keel::Ray& ray) const {
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    RTCRayHit query{embree_ray(ray.origin, ray.direction, std::numeric_limits<float>::infinity())};
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    rtcIntersect1(scene_.get(), &context, &query);
    return query.hit.geomID != RTC_INVALID_GEOMETRY_ID ? std::optional(query.ray.tfar) : std::nullopt;
}

bool EmbreeScene::sees(keel::vec3 from, keel::vec3 to) const {
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    RTCRay query = embree_ray(from, to - from, 1);
    rtcOccluded1(scene_.get(), &context, &query);
    return query.tfar >= 0;
}

} // namespace bench
