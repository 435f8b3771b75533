#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace keel {

enum class Animated { Position, Rotation, Scale, MorphWeights };
enum class Interpolation { Step, Linear, CubicSpline };

/// The keys of one property of one node of a model, as glTF has them.
struct Track {
    uint32_t node = 0;
    Animated property = Animated::Position;
    Interpolation interpolation = Interpolation::Linear;
    std::vector<float> times{}; ///< In seconds, rising.
    /// For each key: X, Y and Z; a quaternion's X, Y, Z and W; or a weight for each morph target.
    /// A cubic spline has three such values for each key: the tangent coming in, the value, and the tangent going out.
    std::vector<float> values{};
};

struct ClipData;

/// An animation of a model's nodes, which does not change. Copies share it.
class Clip {
public:
    /// Throws for a track with no keys, times that fall, the wrong number of values, or a value that is not finite.
    Clip(std::string name, std::vector<Track> tracks);

    const std::string& name() const;
    /// The time of its last key.
    float duration() const;
    const std::vector<Track>& tracks() const;

    /// The storage, for Keel's own modules.
    const ClipData& data() const { return *data_; }

private:
    std::shared_ptr<const ClipData> data_;
};

} // namespace keel
