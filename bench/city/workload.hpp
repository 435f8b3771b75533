#pragma once

#include <keel/math/color.hpp>
#include <keel/math/transform.hpp>
#include <keel/math/view.hpp>
#include <keel/scene/node.hpp>

#include <vector>

namespace bench {

namespace city {

inline constexpr int blocks_per_side = 64;
inline constexpr float block_pitch = 40;
/// The ground is a square of this side at height 0, centred on the origin.
inline constexpr float side = blocks_per_side * block_pitch;
inline constexpr keel::ivec2 picture_size{1280, 720};

inline constexpr keel::Color ground_color{0.2f, 0.2f, 0.21f};
inline constexpr keel::Color building_color{0.62f, 0.56f, 0.48f};
inline constexpr keel::Color prop_color{0.65f, 0.2f, 0.08f};
inline constexpr keel::Color ambient{0.25f, 0.25f, 0.25f};
inline constexpr keel::Color background{0.3f, 0.5f, 0.8f};
inline constexpr keel::vec3 sun_direction{-1, -2, -0.5f};

/// The block that a point lies over, counted row by row.
size_t block_of(keel::vec3 point);

} // namespace city

enum class Buildings { Aligned, Rotated };

/// Each building and prop is a unit box, centred on the origin, under its pose.
struct CityWorkload {
    std::vector<keel::Transform> buildings; ///< One to a block, row by row.
    std::vector<keel::Transform> props;     ///< In no order.
    std::vector<keel::View> street_views;
    std::vector<keel::View> roof_views;
};

CityWorkload make_city_workload(unsigned seed, Buildings buildings = Buildings::Aligned);

/// A view through the lens that all of the city's rows use.
keel::View city_view(keel::vec3 eye, keel::Angle heading, keel::Angle pitch = {});

/// Gives the scene the city's one light and its plain background.
void light_like_city(keel::Scene& scene);

/// Adds the light, the ground, the buildings and the props, and returns the props' nodes.
std::vector<keel::Node> add_city(keel::Scene& scene, const CityWorkload& workload);

} // namespace bench
