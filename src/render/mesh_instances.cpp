#include "render/mesh_instances.hpp"

#include "mesh_shared.h"
#include "render/texel_list.hpp"
#include "scene/scene_data.hpp"

#include <algorithm>
#include <iterator>

namespace keel {
namespace {

constexpr uint32_t mesh_matrix_stream = 1;
constexpr uint32_t mesh_tint_stream = 2;
constexpr uint32_t mesh_pose_stream = 3;
constexpr uint32_t rows_per_matrix = 3;

/// Where an instance's pose is among the texels.
struct PosePlace {
    uint32_t first_joint = 0;
    uint32_t first_morph = 0;
    uint32_t morph_count = 0;
    uint32_t unused = 0;
};

/// Appends the morph targets that have any weight.
PosePlace append_pose(const DrawList& list, const DeformedInstance& deformed, std::vector<vec4>& texels) {
    PosePlace place{deformed.first_joint * rows_per_matrix, static_cast<uint32_t>(texels.size())};
    const size_t target_count = list.look(deformed.instance.look).mesh.data()->morph_targets.size();
    for (size_t target = 0; target < target_count; ++target) {
        const float weight = list.deformed.morph_weights[deformed.first_morph_weight + target];
        if (weight == 0) continue;
        texels.emplace_back(weight, static_cast<float>(target), 0, 0);
        ++place.morph_count;
    }
    return place;
}

} // namespace

void MeshInstances::prepare(gpu::Device& device, const DrawList& list) {
    upload(device, list, {list.instance_runs, list.deformed.instances, {}});
}

void MeshInstances::prepare(gpu::Device& device, const DrawList& list, FunctionRef<bool(const Instance&)> is_chosen) {
    chosen_rigid_.clear();
    chosen_deformed_.clear();
    for (const auto& run : list.instance_runs) std::ranges::copy_if(run, std::back_inserter(chosen_rigid_), is_chosen);
    std::ranges::copy_if(list.deformed.instances, std::back_inserter(chosen_deformed_), is_chosen,
                         &DeformedInstance::instance);
    prepare(device, list, chosen_rigid_, chosen_deformed_);
}

void MeshInstances::prepare(gpu::Device& device, const DrawList& list, std::span<const Instance> rigid,
                            std::span<const DeformedInstance> deformed) {
    upload(device, list, {{&rigid, 1}, deformed, {}});
}

void MeshInstances::upload(gpu::Device& device, const DrawList& list, InstanceSet set) {
    if (list.scene) set.tints = list.scene->data().tints.span();
    const gpu::Streamed<Affine> matrices = device.stream<Affine>(set.count());
    const gpu::Streamed<Color> tints = set.tints.empty() ? gpu::Streamed<Color>{} : device.stream<Color>(set.count());
    batches_.build(list, set, {matrices.items, tints.items});
    matrices_ = matrices.slice;
    tints_ = tints.slice;
    pose_texels_ = {};
    if (!set.deformed.empty()) upload_poses(device, list, set);
}

void MeshInstances::upload_poses(gpu::Device& device, const DrawList& list, const InstanceSet& set) {
    std::vector<vec4> texels;
    texels.reserve(list.deformed.joints.size() * rows_per_matrix + shader::texel_row_length);
    for (const Affine& joint : list.deformed.joints) {
        texels.insert(texels.end(), std::begin(joint.rows), std::end(joint.rows));
    }
    // The places of rigid instances are neither written nor read.
    const gpu::Streamed<PosePlace> places = device.stream<PosePlace>(set.count());
    for (size_t i = 0; i < set.deformed.size(); ++i) {
        places.items[batches_.deformed_places()[i]] = append_pose(list, set.deformed[i], texels);
    }
    pose_places_ = places.slice;
    pose_texels_ = upload_texel_list(device, std::move(texels));
}

void MeshInstances::describe_streams(gpu::PipelineDescription& description, uint32_t features) {
    auto& streams = description.streams;
    streams.push_back({.stride = sizeof(Affine), .per_instance = true});
    for (uint32_t row = 0; row < rows_per_matrix; ++row) {
        streams.back().attributes.push_back(
            {shader::instance_location + row, gpu::Format::Float4, row * uint32_t{sizeof(vec4)}});
    }
    // The shader declares every attribute, so one that is missing points at the matrix, and is never read.
    const auto add = [&](uint32_t stream, gpu::VertexAttribute attribute, uint32_t needed_by) {
        const bool present = (features & needed_by) != 0;
        if (present) streams.resize(stream + 1, {.stride = sizeof(vec4), .per_instance = true});
        streams[present ? stream : mesh_matrix_stream].attributes.push_back(attribute);
    };
    add(mesh_tint_stream, {shader::tint_location, gpu::Format::Float4}, shader::mesh_tinted);
    add(mesh_pose_stream, {shader::pose_location, gpu::Format::Uint4}, shader::mesh_skinned | shader::mesh_morphed);
}

void MeshInstances::bind(gpu::Pass& pass) const {
    pass.set_vertices(mesh_matrix_stream, matrices_);
    if (has_tints() || pose_texels_) pass.set_vertices(mesh_tint_stream, has_tints() ? tints_ : matrices_);
    if (!pose_texels_) return;
    pass.set_vertices(mesh_pose_stream, pose_places_);
    pass.set_texture(shader::mesh_pose_binding, pose_texels_, {.smooth = false, .mipmaps = false});
}

} // namespace keel
