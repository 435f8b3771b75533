#include "art/art.hpp"
#include "art/sculpture.hpp"

namespace broadside {

Mesh make_palm() {
    constexpr int fronds = 7;
    const vec3 crown(1.5f, 7.5f, 0);
    Sculpture palm;
    palm.tube({{{0, -1, 0}, 0.45f}, {{0.35f, 4, 0}, 0.3f}, {crown, 0.22f}}, rgb(0x9c7448), 4);
    for (int frond = 0; frond < fronds; ++frond) {
        const vec3 outward = in_world(direction_of(share_of_turn(frond, fronds)));
        const vec3 middle = crown + outward * 2.2f + vec3(0, 0.8f, 0);
        const vec3 aside = glm::cross(outward, vec3(0, 0.8f, 0));
        const Color green = frond % 2 == 0 ? rgb(0x3f9e3c) : rgb(0x62b842);
        palm.fin(crown, middle + aside, middle - aside, green);
        palm.fin(middle - aside, middle + aside, crown + outward * 4.6f - vec3(0, 1.2f, 0), green);
    }
    return palm.mesh();
}

Mesh make_tree() {
    Sculpture tree;
    tree.tube({{{0, -1.5f, 0}, 0.5f}, {{0, 2, 0}, 0.35f}}, rgb(0x6e4c30), 3);
    tree.tube({{{0, 1.2f, 0}, 0}, {{0, 2.2f, 0}, 2.6f}, {{0.2f, 4.6f, 0}, 2}, {{0.3f, 5.8f, 0}, 0}}, rgb(0x35863c), 5);
    return tree.mesh();
}

Mesh make_rock() {
    Sculpture rock;
    rock.tube({{{0, -2, 0}, 2.6f}, {{0.3f, 1.6f, 0}, 1.9f}, {{0.9f, 2.8f, 0.3f}, 0}}, rgb(0x8f8d88), 5);
    return rock.mesh();
}

Mesh make_cloud() {
    Sculpture cloud;
    const Color white = rgb(0xffffff);
    cloud.blob({0, 0.25f, 0}, {1, 0.62f, 0.8f}, white, 10);
    cloud.blob({1.1f, 0.05f, 0.1f}, {0.9f, 0.4f, 0.6f}, white);
    cloud.blob({-1.2f, 0, 0}, {1.1f, 0.32f, 0.6f}, white);
    return cloud.mesh();
}

Mesh make_hut() {
    Sculpture hut;
    hut.tube({{{0, -2, 0}, 3}, {{0, 3.4f, 0}, 3}}, rgb(0xf0e2c0), 6);
    hut.tube({{{0, 3.2f, 0}, 0}, {{0, 3, 0}, 4.4f}, {{0, 7, 0}, 0}}, rgb(0xc8643a), 6);
    hut.block({0, 1, -2.6f}, {1.3f, 2.8f, 0.9f}, rgb(0x4a3020));
    return hut.mesh();
}

Mesh make_barrel() {
    Sculpture barrel;
    barrel.tube({{{0, -1, 0}, 1.3f}, {{0, 0.9f, 0}, 1.8f}, {{0, 2.8f, 0}, 1.4f}, {{0, 2.81f, 0}, 0}}, rgb(0xc08444), 8);
    for (const float y : {0.2f, 1.7f}) barrel.tube({{{0, y, 0}, 1.8f}, {{0, y + 0.35f, 0}, 1.8f}}, rgb(0x3a414d), 8);
    barrel.block({0, 5.6f, 0}, {3, 1, 1}, rgb(0x58ff7a));
    barrel.block({0, 5.6f, 0}, {1, 3, 0.98f}, rgb(0x58ff7a));
    return barrel.mesh();
}

Mesh make_tentacle() {
    Sculpture tentacle;
    tentacle.tube({{{0, -26, 0}, 3},
                   {{2, -17, 0}, 2.4f},
                   {{-1, -10, 0}, 1.8f},
                   {{-1.2f, -5, 0}, 1.3f},
                   {{0.5f, -1.5f, 0}, 0.9f},
                   {{3, -0.3f, 0}, 0.6f},
                   {{5.2f, -1.4f, 0}, 0.4f},
                   {{5.4f, -3.6f, 0}, 0}},
                  rgb(0xf06eb0));
    return tentacle.mesh();
}

Mesh make_lantern_post() {
    const Color timber = rgb(0x8a5a34);
    Sculpture post;
    post.tube({{{0, -1, 0}, 2.2f}, {{0, 0.5f, 0}, 2.2f}, {{0, 0.51f, 0}, 0}}, timber);
    post.tube({{{0, 0, 0}, 0.28f}, {{-0.2f, 6.4f, 0}, 0.2f}, {{1.5f, 7, 0}, 0.12f}, {lantern_place, 0.06f}}, timber, 4);
    return post.mesh();
}

} // namespace broadside
