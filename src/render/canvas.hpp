#pragma once

#include <keel/assets/image.hpp>

#include "gpu/device.hpp"

namespace keel {

/// What a pipeline draws into when its shaders must encode sRGB themselves.
inline constexpr gpu::Format raw_picture_format = gpu::Format::Bgra8;

/// The images that a frame is drawn into, whether or not a window shows it.
class Canvas {
public:
    /// Throws if `size` is past the device's limit.
    Canvas(gpu::Device& device, ivec2 size, bool antialiasing);

    /// For a pass that starts `area` afresh from the opaque, linear `background`.
    gpu::Targets targets(gpu::Rectangle area, Color background) const;
    /// Whether opaque meshes are best drawn in a pass of their own, whose shaders encode sRGB themselves. A software
    /// driver takes longer to encode a pixel than to do all else to it, and a flat face needs it done only at its
    /// corners.
    bool prefers_raw() const { return picture_.description().raw_format != gpu::Format::None; }
    /// For that pass, in the place of `targets`, and for one that carries on from it.
    gpu::Targets raw_targets(gpu::Rectangle area, Color background) const;
    gpu::Targets resumed_targets(gpu::Rectangle area) const;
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
