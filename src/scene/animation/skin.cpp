#include "scene/animation/skin.hpp"

#include <keel/assets/model.hpp>

#include "scene/world_poses.hpp"

#include <set>

namespace keel {
namespace {

uint32_t part_above(const Model& model, uint32_t part) {
    const std::optional<uint32_t>& parent = model.nodes[part - 1].parent;
    return parent ? *parent + 1 : 0;
}

/// The joints and what lies between them and their lowest common ancestor, in rising order.
std::vector<uint32_t> parts_of_skeleton(const Model& model, const ModelSkin& skin) {
    std::set<uint32_t> open;
    for (const uint32_t joint : skin.joints) open.insert(joint + 1);
    std::vector<uint32_t> parts;
    while (!open.empty()) {
        parts.push_back(open.extract(std::prev(open.end())).value());
        if (!open.empty()) open.insert(part_above(model, parts.back()));
    }
    std::ranges::reverse(parts);
    return parts;
}

Affine chained(const Affine& outer, const Affine& inner) {
    const auto row = [&inner](vec4 left) {
        return left.x * inner.rows[0] + left.y * inner.rows[1] + left.z * inner.rows[2] + vec4(0, 0, 0, left.w);
    };
    return {{row(outer.rows[0]), row(outer.rows[1]), row(outer.rows[2])}};
}

Affine with_position(Affine matrix, vec3 position) {
    for (int axis = 0; axis < 3; ++axis) matrix.rows[axis].w = position[axis];
    return matrix;
}

/// Drawing tells front faces from back ones by the instance's matrix, so a mirror is moved there from the joints.
void move_mirror_to(Affine& world, std::span<Affine> joints) {
    float volume = 0;
    for (const auto& [rows] : joints) volume += glm::dot(glm::cross(vec3(rows[0]), vec3(rows[1])), vec3(rows[2]));
    if (!(volume < 0)) return;
    world.rows[0].x = -1;
    for (Affine& joint : joints) joint.rows[0] = -joint.rows[0];
}

} // namespace

Skin Skin::of(const Model& model, const ModelSkin& skin, std::span<const NodeLink> parts) {
    if (skin.joints.empty()) return {};
    const std::vector<uint32_t> bones = parts_of_skeleton(model, skin);
    const auto bone_of = [&](uint32_t part) {
        return static_cast<uint32_t>(std::ranges::lower_bound(bones, part) - bones.begin());
    };
    auto shape = std::make_shared<Shape>();
    shape->bones.push_back({});
    std::vector<NodeLink> links{parts[bones.front()]};
    for (const uint32_t part : std::span(bones).subspan(1)) {
        shape->bones.push_back({bone_of(part_above(model, part)), to_affine(model.nodes[part - 1].transform.matrix())});
        links.push_back(parts[part]);
    }
    for (size_t joint = 0; joint < skin.joints.size(); ++joint) {
        shape->joints.push_back({bone_of(skin.joints[joint] + 1), to_affine(skin.inverse_bind_matrices[joint])});
    }
    return {std::move(shape), std::move(links)};
}

Affine Skin::pose(const Hierarchy& nodes, const WorldPoses& poses, float blend, std::span<Affine> joints,
                  std::vector<Affine>& scratch) const {
    const Affine* const worlds = poses.worlds();
    const vec3 origin = worlds[links.front().slot].position();
    const auto place = [&](size_t bone) {
        const auto& [parent, rest] = shape->bones[bone];
        const Affine& above = scratch[parent];
        if (!links[bone].is_live(nodes)) return chained(above, rest);
        const Slot slot = links[bone].slot;
        const LocalPose& now = nodes[slot].local;
        if (now.parent != links[parent].slot || !links[parent].is_live(nodes)) {
            return with_position(worlds[slot], worlds[slot].position() - origin);
        }
        // Far from the origin a world matrix's axes are still precise, but its position is not.
        const vec4 local(glm::mix(poses.pose_to_blend_from(slot).position, now.position, blend), 1);
        return with_position(worlds[slot], {glm::dot(above.rows[0], local), glm::dot(above.rows[1], local),
                                            glm::dot(above.rows[2], local)});
    };
    scratch.resize(links.size());
    scratch.front() = with_position(worlds[links.front().slot], vec3(0));
    for (size_t bone = 1; bone < links.size(); ++bone) scratch[bone] = place(bone);

    joints = joints.first(std::min(joints.size(), shape->joints.size()));
    for (size_t joint = 0; joint < joints.size(); ++joint) {
        joints[joint] = chained(scratch[shape->joints[joint].bone], shape->joints[joint].inverse_bind);
    }
    Affine world = with_position(to_affine(mat4(1)), origin);
    move_mirror_to(world, joints);
    return world;
}

} // namespace keel
