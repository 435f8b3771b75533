#pragma once

#include <keel/assets/image.hpp>

#include "gpu/device.hpp"

namespace keel {

/// The images that a frame is drawn into, whether or not a window shows it.
class Canvas {
public:
    /// Throws if `size` is past the device's limit.
    Canvas(gpu::Device& device, ivec2 size, bool antialiasing);

    /// For a pass that starts `area` afresh from the opaque, linear `background`.
    gpu::Targets targets(gpu::Rectangle area, Color background) const;
    /// For a pass that draws over the whole picture, with no depth.
    gpu::Targets overlay_targets() const;
    /// The finished frame.
    const gpu::Image& picture() const { return picture_; }
    Image read(gpu::Device& device) const;

private:
    gpu::Image picture_;
    gpu::Image multisampled_;
    gpu::Image depth_;
};

} // namespace keel
