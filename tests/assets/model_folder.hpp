#pragma once

#include <keel/assets/model.hpp>
#include <keel/core/files.hpp>

#include "support/errors.hpp"
#include "support/near.hpp"
#include "support/scratch_folder.hpp"

#include <algorithm>

namespace keel::test {

/// For tests that write a model and the files beside it as text.
class ModelFolder : public ::testing::Test {
protected:
    std::filesystem::path place(std::string_view name) const {
        const std::filesystem::path path = folder / path_from_utf8(name);
        std::filesystem::create_directories(path.parent_path());
        return path;
    }
    Model load(std::string_view name, std::string_view text, Facing faces = Facing::NegativeZ) const {
        write_file(place(name), text);
        return load_model(place(name), {.faces = faces});
    }

    static const ModelNode& first_part(const Model& model) {
        const auto part = std::ranges::find_if(model.nodes, [](const ModelNode& node) { return bool(node.mesh); });
        return model.nodes.at(part - model.nodes.begin());
    }
    static vec3 first_face_normal(const MeshData& mesh) {
        const auto corner = [&](size_t i) { return mesh.positions[mesh.indices[i]]; };
        return glm::normalize(glm::cross(corner(1) - corner(0), corner(2) - corner(0)));
    }
    static size_t vertex_at(const MeshData& mesh, vec3 position) {
        return std::ranges::find(mesh.positions, position) - mesh.positions.begin();
    }
    /// With each node where the last keys of the first clip put it.
    static Model at_end_of_clip(Model model) {
        for (const Track& track : model.clips.at(0).tracks()) {
            Transform& pose = model.nodes[track.node].transform;
            const auto last = track.values.rbegin();
            if (track.property == Animated::Position) pose.position = {last[2], last[1], last[0]};
            if (track.property == Animated::Rotation) pose.rotation = quat(last[0], last[3], last[2], last[1]);
        }
        return model;
    }
    /// Where the joints take the vertex that is at `position` in the first mesh.
    static vec3 skinned(const Model& model, vec3 position) {
        const ModelNode& part = first_part(model);
        const ModelSkin& skin = model.skins.at(part.skin.value());
        const JointWeights& vertex = part.mesh.data()->skinning.at(vertex_at(*part.mesh.data(), position));
        vec3 sum(0);
        for (int i = 0; i < 4; ++i) {
            const size_t joint = vertex.joints[i];
            const mat4 matrix = model.placements()[skin.joints.at(joint)] * skin.inverse_bind_matrices[joint];
            sum += vertex.weights[i] * transform_point(matrix, position);
        }
        return sum;
    }

    ScratchFolder folder;
};

} // namespace keel::test
