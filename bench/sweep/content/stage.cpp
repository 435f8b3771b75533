#include "content/stage.hpp"

#include <keel/assets/primitives.hpp>
#include <keel/gameplay/behaviours.hpp>
#include <keel/scene/animator.hpp>
#include <keel/scene/emitter.hpp>

#include <algorithm>

namespace sweep::content {

Stage::Stage(std::shared_ptr<Renderer> renderer, const Workload& work)
    : count(work.size), random(work.seed), renderer_(std::move(renderer)) {
    scene.add(DirectionalLight{});
    scene.add(plane(vec2(100)), {.color = rgb(0x607050)});
}

void Stage::show_frame() {
    constexpr float dt = 1.0f / 60;
    scene.begin_tick();
    advance_animations(scene, dt);
    turn_ += degrees(0.5f);
    camera.set_local_position(rotation_about({0, 1, 0}, turn_) * vec3(0, 40, 70)).look_at(vec3(0));
    update();
    update_behaviours(scene, dt);
    update_particles(scene, dt);

    scene.begin_frame();
    draw_behaviours(scene, 1);
    if (inspector) frame_.panels = inspector->draw(scene, {.camera = camera, .size = frame_size, .stats = stats_});
    build_frame_list(scene, camera, frame_size, frame_);
    stats_ = renderer_->draw(frame_);
}

bool Stage::drew(std::string_view pass) const {
    return std::ranges::any_of(stats_.passes, [&](const PassStats& drawn) { return drawn.name == pass; });
}

void Stage::repeat(const std::function<void()>& action) const {
    for (size_t done = 0; done < count; ++done) action();
}

} // namespace sweep::content
