#pragma once

#include <keel/gameplay/camera.hpp>
#include <keel/input/input.hpp>
#include <keel/scene/scene.hpp>

#include "support/errors.hpp"
#include "support/near.hpp"

#include <random>

namespace keel::test {

/// A camera and two nodes, ticked as an App ticks them.
class CameraStage : public ::testing::Test {
protected:
    void tick(int count = 1, float dt = 1.0f / 60) {
        for (int i = 0; i < count; ++i) {
            input.begin_tick();
            scene.begin_tick();
            update_cameras(scene, input, size, dt);
        }
    }
    vec3 eye() const { return camera.world_position(); }
    float between(float least, float most) { return std::uniform_real_distribution(least, most)(random); }

    bool shows(Node node) const {
        const std::optional<vec2> pixel = camera.world_to_screen(node.world_position(), size);
        return pixel && glm::clamp(*pixel, vec2(0), vec2(size)) == *pixel;
    }
    std::array<vec2, 4> corners() const { return {vec2(0), vec2(size.x, 0), vec2(0, size.y), vec2(size)}; }

    Scene scene;
    Input input;
    ivec2 size{1280, 720};
    Camera camera{scene.add()};
    Node player = scene.add();
    Node boss = scene.add();
    std::mt19937 random{7};
};

} // namespace keel::test
