#pragma once

#include <keel/core/function_ref.hpp>
#include <keel/math/shapes.hpp>

#include <embree3/rtcore.h>

#include <atomic>
#include <memory>
#include <optional>

namespace bench {

/// One geometry in Embree, with its tree built.
class EmbreeScene {
public:
    EmbreeScene(keel::FunctionRef<RTCGeometry(RTCDevice)> make_geometry, RTCBuildQuality quality);

    std::optional<float> distance_along(const keel::Ray& ray) const;
    bool sees(keel::vec3 from, keel::vec3 to) const;
    /// Vertices and tree.
    size_t bytes() const { return static_cast<size_t>(bytes_); }

private:
    std::atomic<ptrdiff_t> bytes_ = 0;
    std::unique_ptr<RTCDeviceTy, void (*)(RTCDevice)> device_;
    std::unique_ptr<RTCSceneTy, void (*)(RTCScene)> scene_;
};

} // namespace bench
