#pragma once

#include <keel/assets/model.hpp>
#include <keel/assets/primitives.hpp>

#include <glm/gtc/matrix_transform.hpp>

namespace keel::test {

/// A post 2 m tall whose top follows "elbow", half way up, and whose foot follows "hip". Its morph target widens it
/// by 1 m toward +X. In one second, "Leave" takes the hip 50 m along X, "Bend" lays the top half along -X, and "Swell"
/// takes the morph weight to 1.
inline Model jointed_post() {
    MeshData data = *box({0.2f, 2, 0.2f}).data();
    MorphTarget wider;
    for (vec3& position : data.positions) {
        position.y += 1;
        data.skinning.push_back({.joints = {position.y > 1 ? uint16_t{1} : uint16_t{0}}});
        wider.positions.emplace_back(position.x > 0 ? 1 : 0, 0, 0);
    }
    data.morph_targets = {wider};
    const float half = std::sqrt(0.5f);
    return {.name = "post",
            .nodes = {{.name = "hip"},
                      {.name = "elbow", .parent = 0, .transform = {.position = {0, 1, 0}}},
                      {.name = "body", .mesh = Mesh(data), .skin = 0}},
            .skins = {{{0, 1}, {mat4(1), glm::translate(mat4(1), {0, -1, 0})}}},
            .clips = {
                Clip("Leave", {{0, Animated::Position, Interpolation::Linear, {0, 1}, {0, 0, 0, 50, 0, 0}}}),
                Clip("Bend", {{1, Animated::Rotation, Interpolation::Linear, {0, 1}, {0, 0, 0, 1, 0, 0, half, half}}}),
                Clip("Swell", {{2, Animated::MorphWeights, Interpolation::Linear, {0, 1}, {0, 1}}})}};
}

} // namespace keel::test
