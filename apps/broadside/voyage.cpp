#include "voyage.hpp"

namespace broadside {
namespace {

constexpr float standing_off = 62;

// The highest ground in the clearing behind the landfall.
vec3 landmark(const Game& game) {
    constexpr int farthest_inland = 32;
    constexpr float high_enough = 12;
    const Berth& berth = game.berth();
    vec3 best = in_world(berth.landfall);
    for (int metres = 0; metres <= farthest_inland && best.y < high_enough; ++metres) {
        const vec2 place = berth.landfall + direction_of(berth.heading) * static_cast<float>(metres);
        const float height = game.chart().heights().at(place);
        if (height > best.y) best = in_world(place, height);
    }
    return best;
}

} // namespace

void play_voyage(int64_t tick, const Game& game, const View& view, Input& input) {
    const int64_t ticks_left = voyage_ticks - tick;
    const float seconds_left = static_cast<float>(ticks_left) / 60;

    // It makes sail only when it must, so as to arrive with the wake still white.
    const float metres_to_go = glm::distance(game.ship().place(), game.berth().landfall) - standing_off;
    input.set_held(Key::W, metres_to_go > (seconds_left - 1.5f) * Ship::top_speed && metres_to_go > 0);
    input.set_held(Key::D, ticks_left > 0 && ticks_left < 81);
    if (const auto pixel = view.to_pixel(landmark(game))) input.move_mouse_to(*pixel);
}

} // namespace broadside
