#pragma once

#include <keel/math/shapes.hpp>

#include <embree3/rtcore.h>

#include <atomic>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace bench {

/// A square heightmap of 1 m cells, centred on the origin, as Embree's grid geometry with Keel's own triangles.
class EmbreeGround {
public:
    EmbreeGround(std::span<const float> heights, int side);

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
