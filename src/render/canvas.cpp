#include "render/canvas.hpp"

namespace keel {
namespace {

// Nearly every window has this order of channels, so showing a frame is a plain copy.
constexpr gpu::Format picture_format = gpu::Format::Bgra8Srgb;
constexpr int antialiasing_samples = 4;

} // namespace

Canvas::Canvas(gpu::Device& device, ivec2 size, bool antialiasing) {
    const auto create_target = [&](gpu::Format format, int samples, gpu::Format raw = gpu::Format::None) {
        return device.create_image(
            {.size = size, .format = format, .target = true, .samples = samples, .raw_format = raw});
    };
    const bool drawn_raw = device.info().is_cpu && !antialiasing;
    picture_ = create_target(picture_format, 1, drawn_raw ? raw_picture_format : gpu::Format::None);
    if (antialiasing) multisampled_ = create_target(picture_format, antialiasing_samples);
    depth_ = create_target(gpu::Format::Depth, antialiasing ? antialiasing_samples : 1);
}

gpu::Targets Canvas::targets(gpu::Rectangle area, Color background) const {
    gpu::Targets result = resumed_targets(area);
    // Rounded here, it is the same bytes as in a raw pass.
    result.clear_color = to_color(to_pixel(background)).with_alpha(1).to_vec4();
    result.clear_depth = true;
    return result;
}

gpu::Targets Canvas::raw_targets(gpu::Rectangle area, Color background) const {
    const Pixel stored = to_pixel(background);
    gpu::Targets result = targets(area, background);
    result.clear_color = vec4(vec3(stored.r, stored.g, stored.b) / 255.0f, 1);
    result.keep_depth = true;
    result.raw = true;
    return result;
}

gpu::Targets Canvas::resumed_targets(gpu::Rectangle area) const {
    gpu::Targets result = overlay_targets();
    result.depth = depth_;
    result.clear_depth = false;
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
