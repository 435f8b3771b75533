#pragma once

#include <keel/scene/scene.hpp>

#include <vector>

namespace keel::test {

/// Nodes at the world's origin: one at the top, and others under turned, stretched and mirrored parents.
/// For 2D, the parents turn about Z alone.
inline std::vector<Node> nodes_under_awkward_parents(Scene& scene, bool in_2d = false) {
    const quat turn = to_rotation(in_2d ? YawPitchRoll{.roll = 70_deg} : YawPitchRoll{90_deg, 25_deg, -40_deg});
    std::vector<Node> nodes{scene.add()};
    for (const vec3 scale : {vec3(1), vec3(2, 0.5f, 3), vec3(-1, 2, 1), vec3(1, -1, -1)}) {
        nodes.push_back(scene.add().set_local_transform({{3, -2, 5}, turn, scale}).add().set_world_position(vec3(0)));
    }
    for (const Node node : nodes) {
        if (in_2d) {
            node.set_heading_2d(0_deg);
        } else {
            node.set_world_rotation(no_rotation);
        }
    }
    return nodes;
}

} // namespace keel::test
