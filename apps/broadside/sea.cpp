#include "sea.hpp"

#include <keel/scene/water.hpp>

namespace broadside {

void add_sea(Scene& scene) {
    const Water sea{.shallow_color = rgb(0x3fdcd0), .deep_color = rgb(0x0c68ac), .clarity = 11, .ripple_length = 24};
    scene.add(sea).set_name("sea").set_layer(sea_layer).turn(25_deg);
}

} // namespace broadside
