#pragma once

#include <keel/scene/audio.hpp>

namespace keel {

/// What its place does to a sound.
struct Heard {
    float volume = 1;
    float pan = 0;
};

/// The listener in one tick.
class Ears {
public:
    /// Either node may be missing. With neither, the ears are at the origin and face -Z.
    Ears(Node listener, Node camera);

    Heard hear(vec3 source, const PlayOptions& options) const;

private:
    vec3 position_{0};
    vec3 right_{1, 0, 0};
    vec3 up_{0, 1, 0};
    /// Under an orthographic camera, where depth is only an order of drawing and the units may be pixels.
    std::optional<float> view_height_;
};

} // namespace keel
