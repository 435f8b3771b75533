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

Simplifier::Simplifier(const MeshData& mesh, bool keeps_seams)
    : mesh_(mesh), joint_of_vertex_(mesh.positions.size()), next_in_joint_(mesh.positions.size()) {
    // Vertices are compared by their bits, and adding zero turns -0 into 0.
    std::vector<vec3> positions = mesh.positions;
    for (vec3& position : positions) position += vec3(0);
    std::vector<meshopt_Stream> streams;
    add_weld_stream(streams, positions);
    // A tear in these would go unmeasured, so their seams always stay.
    add_weld_stream(streams, mesh.second_uvs);
    if (keeps_seams) {
        add_weld_stream(streams, mesh.uvs);
        add_weld_stream(streams, mesh.colors);
    }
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

float Simplifier::paint_gap(uint32_t a, uint32_t b) const {
    const float uv_gap = mesh_.uvs.empty() ? 0 : glm::distance(mesh_.uvs[a], mesh_.uvs[b]);
    return uv_gap + (mesh_.colors.empty() ? 0 : glm::distance(mesh_.colors[a].to_vec4(), mesh_.colors[b].to_vec4()));
}

void Simplifier::choose_vertices(std::span<uint32_t> corners) const {
    constexpr float weight_of_paint = 4;
    constexpr int most_first_corners = 16;
    const std::array joints{corners[0], corners[1], corners[2]};
    if (std::ranges::all_of(joints,
                            [&](uint32_t joint) { return next_in_joint_[first_of_joint_[joint]] == no_joint; })) {
        for (uint32_t& corner : corners) corner = first_of_joint_[corner];
        return;
    }
    const vec3 facing =
        unit_face_normal(joint_positions_[joints[0]], joint_positions_[joints[1]], joint_positions_[joints[2]]);
    const auto misfit = [&](uint32_t vertex, uint32_t beside) {
        const float turn = mesh_.normals.empty() ? 0 : -glm::dot(mesh_.normals[vertex], facing);
        return turn + weight_of_paint * paint_gap(vertex, beside);
    };
    const auto best_beside = [&](uint32_t joint, uint32_t beside) {
        uint32_t best = first_of_joint_[joint];
        if (next_in_joint_[best] == no_joint) return best;
        float best_misfit = misfit(best, beside);
        for (uint32_t vertex = next_in_joint_[best]; vertex != no_joint; vertex = next_in_joint_[vertex]) {
            const float vertex_misfit = misfit(vertex, beside);
            if (vertex_misfit >= best_misfit) continue;
            best = vertex;
            best_misfit = vertex_misfit;
        }
        return best;
    };

    float least = 0;
    uint32_t first = first_of_joint_[joints[0]];
    for (int tried = 0; tried < most_first_corners && first != no_joint; ++tried, first = next_in_joint_[first]) {
        const std::array chosen{best_beside(joints[0], first), best_beside(joints[1], first),
                                best_beside(joints[2], first)};
        const float total = misfit(chosen[0], chosen[1]) + misfit(chosen[1], chosen[2]) + misfit(chosen[2], chosen[0]);
        if (tried > 0 && total >= least) continue;
        least = total;
        std::ranges::copy(chosen, corners.begin());
    }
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
    for (size_t first = 0; first < result.size(); first += 3) choose_vertices(std::span(result).subspan(first, 3));
    result.insert(result.end(), kept.begin(), kept.end());
    result.shrink_to_fit();
    return result;
}

} // namespace keel
