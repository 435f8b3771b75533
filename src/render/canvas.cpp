#include "render/canvas.hpp"

namespace keel {
namespace {

// Nearly every window has this order of channels, so showing a frame is a plain copy.
constexpr gpu::Format picture_format = gpu::Format::Bgra8Srgb;
constexpr int antialiasing_samples = 4;

} // namespace

Canvas::Canvas(gpu::Device& device, ivec2 size, bool antialiasing) {
    const auto create_target = [&](gpu::Format format, int samples) {
        return device.create_image({.size = size, .format = format, .target = true, .samples = samples});
    };
    picture_ = create_target(picture_format, 1);
    if (antialiasing) multisampled_ = create_target(picture_format, antialiasing_samples);
    depth_ = create_target(gpu::Format::Depth, antialiasing ? antialiasing_samples : 1);
}

gpu::Targets Canvas::targets(gpu::Rectangle area, Color background) const {
    gpu::Targets result = overlay_targets();
    result.depth = depth_;
    result.clear_color = background.with_alpha(1).to_vec4();
    result.area = area;
    return result;
}

gpu::Targets Canvas::overlay_targets() const {
    return {.color = multisampled_ ? multisampled_ : picture_, .resolve = multisampled_ ? picture_ : gpu::Image()};
}

Image Canvas::read(gpu::Device& device) const {
    Image image(picture_.size().x, picture_.size().y);
    device.read(picture_, std::as_writable_bytes(image.pixels()));
    for (Pixel& pixel : image.pixels()) std::swap(pixel.r, pixel.b);
    return image;
}

} // namespace keel
