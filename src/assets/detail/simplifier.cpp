#include "assets/detail/simplifier.hpp"

#include "assets/detail/level_surface.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <utility>

namespace keel {
namespace {

constexpr uint32_t no_joint = std::numeric_limits<uint32_t>::max();
/// meshoptimizer sees only shape, and would reduce a flat surface to its outline whatever is painted on it.
constexpr size_t most_reduction = 8;

template <class Value>
void add_weld_stream(std::vector<meshopt_Stream>& streams, const std::vector<Value>& values) {
    if (!values.empty()) streams.push_back({values.data(), sizeof(Value), sizeof(Value)});
}

} // namespace

Simplifier::Simplifier(const MeshData& mesh)
    : mesh_(mesh), joint_of_vertex_(mesh.positions.size()), next_in_joint_(mesh.positions.size()) {
    // Vertices are compared by their bits, and adding zero turns -0 into 0.
    std::vector<vec3> positions = mesh.positions;
    for (vec3& position : positions) position += vec3(0);
    std::vector<meshopt_Stream> streams;
    add_weld_stream(streams, positions);
    add_weld_stream(streams, mesh.uvs);
    add_weld_stream(streams, mesh.colors);
    const size_t joints =
        meshopt_generateVertexRemapMulti(joint_of_vertex_.data(), mesh.indices.data(), mesh.indices.size(),
                                         positions.size(), streams.data(), streams.size());
    joint_positions_.resize(joints);
    first_of_joint_.assign(joints, no_joint);
    for (uint32_t vertex = 0; vertex < positions.size(); ++vertex) {
        const uint32_t joint = joint_of_vertex_[vertex];
        if (joint == no_joint) continue;
        joint_positions_[joint] = positions[vertex];
        next_in_joint_[vertex] = std::exchange(first_of_joint_[joint], vertex);
    }
    extent_ = meshopt_simplifyScale(&joint_positions_[0].x, joints, sizeof(vec3));
}

uint32_t Simplifier::vertex_facing(uint32_t joint, vec3 facing) const {
    uint32_t best = first_of_joint_[joint];
    if (mesh_.normals.empty()) return best;
    for (uint32_t vertex = next_in_joint_[best]; vertex != no_joint; vertex = next_in_joint_[vertex]) {
        if (glm::dot(mesh_.normals[vertex], facing) > glm::dot(mesh_.normals[best], facing)) best = vertex;
    }
    return best;
}

std::vector<uint32_t> Simplifier::simplify(std::span<const uint32_t> indices, const std::vector<bool>& pinned,
                                           float error) const {
    // A pinned triangle is left out, which makes its edges a border.
    std::vector<uint32_t> loose;
    std::vector<uint32_t> kept;
    for (size_t first = 0; first < indices.size(); first += 3) {
        const auto corners = indices.subspan(first, 3);
        const auto place = [&](size_t which) { return mesh_.positions[corners[which]]; };
        if (pinned[first / 3]) {
            kept.insert(kept.end(), corners.begin(), corners.end());
        } else if (place(0) != place(1) && place(1) != place(2) && place(2) != place(0)) {
            for (const uint32_t vertex : corners) loose.push_back(joint_of_vertex_[vertex]);
        }
    }
    if (loose.empty()) return kept;

    std::vector<uint32_t> result(loose.size());
    result.resize(meshopt_simplify(result.data(), loose.data(), loose.size(), &joint_positions_[0].x,
                                   joint_positions_.size(), sizeof(vec3), loose.size() / 3 / most_reduction * 3,
                                   error / extent_, meshopt_SimplifyLockBorder, nullptr));
    for (size_t first = 0; first < result.size(); first += 3) {
        const auto corners = std::span(result).subspan(first, 3);
        const auto place = [&](size_t which) { return joint_positions_[corners[which]]; };
        const vec3 facing = unit_face_normal(place(0), place(1), place(2));
        for (uint32_t& corner : corners) corner = vertex_facing(corner, facing);
    }
    result.insert(result.end(), kept.begin(), kept.end());
    result.shrink_to_fit();
    return result;
}

} // namespace keel
