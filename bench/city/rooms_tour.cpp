#include <keel/assets/primitives.hpp>
#include <keel/math/random.hpp>

#include "city/tours.hpp"
#include "city/workload.hpp"

namespace bench {
namespace {

/// Builds a storey as from a kit: posts, wall panels, lintels and tiles that meet without overlapping.
/// Its lengths are exact in binary, so pieces that meet do so exactly.
class StoreyBuilder {
public:
    static constexpr int rooms_per_side = 32;
    static constexpr float room_side = 8;

    StoreyBuilder(keel::Scene& scene, keel::Random& random) : scene_(scene), random_(random) {}

    void build() {
        for (int row = 0; row <= rooms_per_side; ++row) {
            for (int column = 0; column <= rooms_per_side; ++column) {
                const keel::vec3 corner = keel::vec3(column, 0, row) * room_side;
                add_block(corner - half_post, corner + half_post + up * ceiling_height, wall_color);
                if (column < rooms_per_side) add_wall(corner, {1, 0, 0}, row % rooms_per_side != 0);
                if (row < rooms_per_side) add_wall(corner, {0, 0, 1}, column % rooms_per_side != 0);
                if (row < rooms_per_side && column < rooms_per_side) add_room(corner);
            }
        }
    }

private:
    static constexpr float ceiling_height = 3;
    static constexpr float thickness = 0.25f;
    static constexpr keel::vec3 up{0, 1, 0};
    static constexpr keel::vec3 half_post{thickness / 2, 0, thickness / 2};
    static constexpr keel::Color wall_color{0.7f, 0.66f, 0.58f};
    static constexpr keel::Color wood_color{0.35f, 0.18f, 0.07f};

    void add_block(keel::vec3 low, keel::vec3 high, keel::Color color) {
        scene_.add(box_, {.color = color}).set_local_transform({.position = (low + high) / 2.0f, .scale = high - low});
    }

    void add_wall(keel::vec3 corner, keel::vec3 along, bool inner) {
        constexpr float door_chance = 0.75f;
        constexpr float door_width = 1.25f;
        constexpr float door_height = 2.25f;
        const keel::vec3 across = half_post - along * (thickness / 2);
        const auto add_panel = [&](float from, float to, float bottom) {
            add_block(corner + along * from - across + up * bottom, corner + along * to + across + up * ceiling_height,
                      wall_color);
        };
        const auto middle = float(random_.integer(1, 6));
        add_panel(thickness / 2, middle, 0);
        add_panel(middle, middle + door_width, inner && random_.chance(door_chance) ? door_height : 0);
        add_panel(middle + door_width, room_side - thickness / 2, 0);
    }

    void add_room(keel::vec3 corner) {
        constexpr int table_count = 3;
        constexpr int crate_count = 6;
        const keel::vec3 far_corner = corner + keel::vec3(room_side, 0, room_side);
        add_block(corner - up * thickness, far_corner, city::ground_color);
        add_block(corner + up * ceiling_height, far_corner + up * (ceiling_height + thickness), {});
        const keel::Box floor{corner + keel::vec3(1, 0, 1), far_corner - keel::vec3(1, 0, 1)};
        for (int i = 0; i < table_count; ++i) add_laid_table(random_.point_in(floor));
        for (int i = 0; i < crate_count; ++i) {
            const float size = random_.range(0.3f, 0.8f);
            const keel::Node crate = scene_.add(box_, {.color = city::prop_color}).set_local_scale(size);
            crate.set_local_position(random_.point_in(floor) + up * (size / 2)).turn(random_.angle());
        }
    }

    void add_laid_table(keel::vec3 place) {
        constexpr int cup_count = 4;
        constexpr keel::Box cup_places{{-0.6f, 0.86f, -0.3f}, {0.6f, 0.86f, 0.3f}};
        const keel::Node table = scene_.add().set_local_position(place).turn(random_.angle());
        table.add(table_top_, {.color = wood_color}).set_local_position({0, 0.775f, 0});
        for (const float x : {-0.65f, 0.65f}) {
            for (const float z : {-0.35f, 0.35f}) {
                table.add(table_leg_, {.color = wood_color}).set_local_position({x, 0.375f, z});
            }
        }
        for (int i = 0; i < cup_count; ++i) table.add(cup_).set_local_position(random_.point_in(cup_places));
    }

    keel::Scene& scene_;
    keel::Random& random_;
    keel::Mesh box_ = keel::box();
    keel::Mesh table_top_ = keel::box({1.5f, 0.05f, 0.9f});
    keel::Mesh table_leg_ = keel::box({0.06f, 0.75f, 0.06f});
    keel::Mesh cup_ = keel::cylinder(0.05f, 0.12f, 12);
};

} // namespace

Tour build_rooms(keel::Scene& scene, unsigned seed) {
    constexpr size_t view_count = 16;
    constexpr int rooms = StoreyBuilder::rooms_per_side;
    light_like_city(scene);
    keel::Random random(seed);
    StoreyBuilder(scene, random).build();

    const auto within_a_room = [&] {
        const auto room = float(random.integer(rooms / 4, rooms * 3 / 4));
        return (room + random.range(0.1f, 0.9f)) * StoreyBuilder::room_side;
    };
    Tour tour;
    while (tour.views.size() < view_count) {
        const keel::vec3 eye{within_a_room(), 1.7f, within_a_room()};
        // Across the room, rather than at the nearest wall.
        const keel::vec3 middle = (glm::floor(eye / StoreyBuilder::room_side) + 0.5f) * StoreyBuilder::room_side;
        tour.views.push_back(city_view(eye, keel::to_yaw_pitch_roll(keel::look_rotation(middle - eye)).yaw));
    }
    return tour;
}

} // namespace bench
