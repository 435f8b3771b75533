#pragma once

#include <keel/assets/primitives.hpp>
#include <keel/render/renderer.hpp>
#include <keel/scene/scene.hpp>

#include "support/errors.hpp"
#include "support/rendering.hpp"

namespace keel::test {

inline constexpr Pixel black_pixel{0, 0, 0};
inline constexpr Pixel white_pixel{255, 255, 255};
inline constexpr Pixel red_pixel{255, 0, 0};
inline constexpr Pixel green_pixel{0, 255, 0};
inline constexpr Pixel blue_pixel{0, 0, 255};

inline Material unlit(Color color = {}) {
    return {.color = color, .shading = Shading::Unlit};
}

/// A black scene with no ambient light or tone mapping, and a renderer that gives the same pixels on any device.
class Stage : public ::testing::Test {
protected:
    Stage() { scene.environment() = {.ambient = {0, 0, 0}, .background = Color{0, 0, 0}, .tone_mapping = false}; }

    Image shot(const View& view = front_view()) { return renderer.render(scene, view); }
    FrameStats draw(const View& view = front_view()) {
        DrawList list;
        build_draw_list(scene, view, list);
        return renderer.draw(list);
    }

    Scene scene;
    Renderer renderer{{.antialiasing = false, .anisotropy = false}};
};

} // namespace keel::test
