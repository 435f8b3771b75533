#include "game.hpp"

#include "monsters.hpp"
#include "puffs.hpp"
#include "scenery.hpp"
#include "sea.hpp"
#include "shells.hpp"

#include <utility>

namespace broadside {
namespace {

Helm read_helm(const Input& input) {
    const float throttle = input.axis(Key::S, Key::W) + input.axis(Key::Down, Key::Up);
    const float rudder = input.axis(Key::D, Key::A) + input.axis(Key::Right, Key::Left);
    return {.throttle = glm::sign(throttle), .rudder = glm::sign(rudder)};
}

} // namespace

Game::Game(Camera camera, Grid heights, const Model& ship_model, uint32_t seed)
    : scene_(camera.scene()),
      chart_(std::move(heights)),
      berth_(chart_.find_berth()),
      ship_(scene_, ship_model, berth_),
      circle_(scene_),
      camera_(camera, ship_.node()) {
    add_sky(scene_, berth_.heading);
    add_land(scene_, chart_, berth_, seed);
    add_sea(scene_);
    add_monsters(scene_, chart_, berth_, seed);
}

void Game::update(const Input& input, const Ray& mouse_ray, float dt) {
    circle_.update(mouse_ray, dt);
    ship_.sail(read_helm(input), chart_, dt);
    ship_.aim(circle_.position(), dt);
    if (input.pressed(MouseButton::Left) || input.held(MouseButton::Left)) ship_.fire();

    for (const vec3& impact : update_shells(scene_, dt)) strike_monsters(scene_, impact);
    update_monsters(scene_, ship_.place(), dt);
    update_puffs(scene_, dt);
    if (input.wheel().y != 0) camera_.zoom(input.wheel().y);
}

} // namespace broadside
