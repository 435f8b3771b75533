#include "terrain/embree_ground.hpp"

#include <stdexcept>

namespace bench {
namespace {

RTCRay embree_ray(keel::vec3 origin, keel::vec3 direction, float length) {
    return {origin.x, origin.y, origin.z, 0, direction.x, direction.y, direction.z, 0, length, ~0u, 0, 0};
}

} // namespace

EmbreeGround::EmbreeGround(std::span<const float> heights, int side)
    : device_(rtcNewDevice(nullptr), rtcReleaseDevice), scene_(rtcNewScene(device_.get()), rtcReleaseScene) {
    const auto count_bytes = [](void* total, ssize_t change, bool /*after*/) {
        *static_cast<std::atomic<ptrdiff_t>*>(total) += change;
        return true;
    };
    rtcSetDeviceMemoryMonitorFunction(device_.get(), count_bytes, &bytes_);

    RTCGeometry geometry = rtcNewGeometry(device_.get(), RTC_GEOMETRY_TYPE_GRID);
    auto* vertex = static_cast<keel::vec3*>(rtcSetNewGeometryBuffer(
        geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, sizeof(keel::vec3), heights.size()));
    const float half = static_cast<float>(side - 1) / 2;
    // Embree cuts a cell along the other diagonal, so its rows run from east to west.
    for (int row = 0; row < side; ++row) {
        for (int column = side - 1; column >= 0; --column) {
            *vertex++ = {static_cast<float>(column) - half, heights[row * side + column],
                         static_cast<float>(row) - half};
        }
    }
    const auto samples = static_cast<unsigned short>(side);
    *static_cast<RTCGrid*>(rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_GRID, 0, RTC_FORMAT_GRID, sizeof(RTCGrid),
                                                   1)) = {0, samples, samples, samples};
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(scene_.get(), geometry);
    rtcReleaseGeometry(geometry);
    rtcSetSceneBuildQuality(scene_.get(), RTC_BUILD_QUALITY_HIGH);
    rtcCommitScene(scene_.get());
    if (rtcGetDeviceError(device_.get()) != RTC_ERROR_NONE) throw std::runtime_error("Embree cannot build the grid");
}

std::optional<float> EmbreeGround::distance_along(const keel::Ray& ray) const {
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    RTCRayHit query{embree_ray(ray.origin, ray.direction, std::numeric_limits<float>::infinity())};
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    rtcIntersect1(scene_.get(), &context, &query);
    return query.hit.geomID != RTC_INVALID_GEOMETRY_ID ? std::optional(query.ray.tfar) : std::nullopt;
}

bool EmbreeGround::sees(keel::vec3 from, keel::vec3 to) const {
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    RTCRay query = embree_ray(from, to - from, 1);
    rtcOccluded1(scene_.get(), &context, &query);
    return query.tfar >= 0;
}

} // namespace bench
