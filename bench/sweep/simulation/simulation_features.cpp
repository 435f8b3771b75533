#include "simulation/world.hpp"

namespace sweep {

void add_simulation_features(Features& features) {
    simulation::add_input_features(features);
    simulation::add_node_features(features);
    simulation::add_behaviour_features(features);
    simulation::add_camera_features(features);
    simulation::add_query_features(features);
    simulation::add_steering_features(features);
    simulation::add_animation_features(features);
    simulation::add_particle_features(features);
    simulation::add_maths_features(features);
}

} // namespace sweep
