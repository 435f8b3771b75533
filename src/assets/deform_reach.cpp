#include "assets/deform_reach.hpp"

#include "assets/mesh_cache.hpp"

namespace keel {
namespace {

Box box_after_joint(const Box& box, const Affine& joint) {
    constexpr float rounding = 16 * std::numeric_limits<float>::epsilon();
    const vec4 center(box.center(), 1);
    const vec4 half = vec4(box.size() * 0.5f, 0) + (glm::abs(center) + vec4(box.size(), 0)) * rounding;
    const auto& [x, y, z] = joint.rows;
    const vec3 middle(glm::dot(x, center), glm::dot(y, center), glm::dot(z, center));
    const vec3 reach(glm::dot(glm::abs(x), half), glm::dot(glm::abs(y), half), glm::dot(glm::abs(z), half));
    return {middle - reach, middle + reach};
}

} // namespace

DeformReach::DeformReach(const Mesh& mesh) : whole_(mesh.bounds()) {
    const MeshData& data = *mesh.data();
    std::vector<bool> is_used(data.positions.size());
    for (const uint32_t index : data.indices) is_used[index] = true;
    for (size_t vertex = 0; vertex < data.skinning.size(); ++vertex) {
        for (const size_t joint : data.skinning[vertex].joints) named_joints_ = std::max(named_joints_, joint + 1);
        if (is_used[vertex]) include_skinned(data.positions[vertex], data.skinning[vertex]);
    }
    for (const MorphTarget& target : data.morph_targets) {
        Box offsets = target.positions.empty() ? Box{vec3(0), vec3(0)} : Box();
        for (const vec3& offset : target.positions) offsets.include(offset);
        target_offsets_.push_back(offsets);
    }
}

void DeformReach::include_skinned(vec3 position, const JointWeights& influence) {
    float sum = 0;
    float sum_of_sizes = 0;
    for (int i = 0; i < 4; ++i) {
        if (influence.weights[i] == 0) continue;
        const size_t joint = influence.joints[i];
        if (joint >= joint_boxes_.size()) joint_boxes_.resize(joint + 1);
        joint_boxes_[joint].include(position);
        sum += influence.weights[i];
        sum_of_sizes += std::abs(influence.weights[i]);
    }
    slack_ = std::max(slack_, std::abs(sum - 1) + sum_of_sizes - sum);
}

const DeformReach& DeformReach::of(const Mesh& mesh) {
    return mesh.cache().deform_reach.get([&] { return DeformReach(mesh); });
}

Box DeformReach::bounds(std::span<const float> morph_weights, std::span<const Affine> joints) const {
    vec3 lowest(0);
    vec3 highest(0);
    for (size_t target = 0; target < target_offsets_.size(); ++target) {
        const vec3 one_end = target_offsets_[target].min * morph_weights[target];
        const vec3 other_end = target_offsets_[target].max * morph_weights[target];
        lowest += glm::min(one_end, other_end);
        highest += glm::max(one_end, other_end);
    }
    const auto morphed = [&](const Box& box) { return Box{box.min + lowest, box.max + highest}; };

    // A skinned vertex is a mean of the places that its joints would each take it to.
    Box posed = joint_boxes_.empty() ? box_after_joint(morphed(whole_), to_affine(mat4(1))) : Box();
    vec3 total_size(0);
    for (size_t joint = 0; joint < joint_boxes_.size(); ++joint) {
        if (joint_boxes_[joint].is_empty()) continue;
        const Box moved = box_after_joint(morphed(joint_boxes_[joint]), joints[joint]);
        posed.include(moved);
        total_size += moved.size();
    }
    const vec3 margin = glm::max(-posed.min, posed.max) * slack_;
    posed = {posed.min - margin, posed.max + margin};
    return is_finite(total_size) && is_finite(posed.size()) ? posed : Box();
}

} // namespace keel
