#include "assets/deform.hpp"

#include <keel/math/transform.hpp>

#include "core/fail.hpp"

namespace keel {
namespace {

vec3 skinned_position(vec3 position, const JointWeights& influence, std::span<const mat4> joints) {
    vec3 sum(0);
    for (int i = 0; i < 4; ++i) {
        if (influence.weights[i] == 0) continue;
        const size_t joint = influence.joints[i];
        if (joint >= joints.size()) fail("joint {} is out of range for {} joints", joint, joints.size());
        sum += transform_point(joints[joint], position) * influence.weights[i];
    }
    return sum;
}

} // namespace

std::vector<vec3> deformed_positions(const MeshData& mesh, std::span<const float> morph_weights,
                                     std::span<const mat4> joints) {
    std::vector<vec3> positions = mesh.positions;
    for (size_t target = 0; target < std::min(mesh.morph_targets.size(), morph_weights.size()); ++target) {
        if (morph_weights[target] == 0) continue;
        const std::vector<vec3>& offsets = mesh.morph_targets[target].positions;
        for (size_t i = 0; i < offsets.size(); ++i) positions[i] += offsets[i] * morph_weights[target];
    }
    if (joints.empty()) return positions;
    for (size_t i = 0; i < mesh.skinning.size(); ++i) {
        positions[i] = skinned_position(positions[i], mesh.skinning[i], joints);
    }
    return positions;
}

} // namespace keel
