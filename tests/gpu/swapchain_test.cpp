#include "gpu/device.hpp"

#include "platform/window.hpp"
#include "support/rendering.hpp"
#include "support/virtual_display.hpp"

#include <X11/Xutil.h>

namespace keel::test {
namespace {

/// What the X server shows, which a screenshot of the offscreen picture cannot tell.
Pixel pixel_on_screen(ivec2 point) {
    Display* display = XOpenDisplay(nullptr);
    XImage* image = XGetImage(display, XDefaultRootWindow(display), point.x, point.y, 1, 1, AllPlanes, ZPixmap);
    const unsigned long bits = XGetPixel(image, 0, 0);
    XDestroyImage(image);
    XCloseDisplay(display);
    return {static_cast<uint8_t>(bits >> 16), static_cast<uint8_t>(bits >> 8), static_cast<uint8_t>(bits)};
}

/// Shows a picture of one colour until it reaches `point` of the screen, and returns what is there.
Pixel show_at(ivec2 point, gpu::Device& device, ivec2 picture_size, Pixel color) {
    const gpu::Image picture =
        device.create_image({.size = picture_size, .format = gpu::Format::Bgra8Srgb, .target = true});
    constexpr int most_frames = 500;
    for (int frame = 0; frame < most_frames && !pixel_near(pixel_on_screen(point), color); ++frame) {
        device.draw({.color = picture, .clear_color = to_color(color).to_vec4()}, [](gpu::Pass&) {});
        device.end_frame(picture);
    }
    return pixel_on_screen(point);
}

TEST(Swapchain, ThePicturesColoursFillTheWindowThroughResizes) {
    const VirtualDisplay display;
    const auto window = platform::Window::open("Swapchain", {64, 48});
    ASSERT_NE(window, nullptr);
    window->show();
    const auto resize = [&](const std::string& size) {
        display.xdotool("search --name '^Swapchain$' windowmove %1 0 0 windowsize %1 " + size);
    };
    Pixel color{200, 120, 30};
    for (const bool vsync : {true, false}) {
        resize("64 48");
        gpu::Device device({.surface = window->surface(), .vsync = vsync});
        const auto expect_filled = [&](ivec2 window_size, ivec2 picture_size) {
            color.b += 10;
            EXPECT_TRUE(pixel_near(show_at(window_size - 1, device, picture_size, color), color));
        };
        expect_filled({64, 48}, {64, 48});
        resize("200 100");
        expect_filled({200, 100}, {64, 48});
        expect_filled({200, 100}, {200, 100});
        resize("1 300");
        expect_filled({1, 300}, {1, 300});
    }
}

} // namespace
} // namespace keel::test
