#include "assets/assimp/node_poses.hpp"

#include "assets/assimp/values.hpp"

#include <algorithm>

namespace keel::assimp {
namespace {

/// Versions of Assimp differ in the type that they store.
double fbx_setting(const aiScene& scene, const std::string& name, double otherwise) {
    if (!scene.mMetaData) return otherwise;
    if (int32_t whole = 0; scene.mMetaData->Get(name, whole)) return whole;
    if (float single = 0; scene.mMetaData->Get(name, single)) return single;
    scene.mMetaData->Get(name, otherwise);
    return otherwise;
}

/// From an FBX file's units and axes to metres with +Y up. Its root has no pose of its own, though some versions of
/// Assimp put this there.
mat4 fbx_root_matrix(const aiScene& scene) {
    constexpr double metres_per_centimetre = 0.01;
    constexpr const char* axis_names[] = {"CoordAxis", "UpAxis", "FrontAxis"};
    mat3 axes(0);
    for (int row = 0; row < 3; ++row) {
        const auto column = static_cast<int>(std::clamp(fbx_setting(scene, axis_names[row], row), 0.0, 2.0));
        axes[column][row] = fbx_setting(scene, axis_names[row] + std::string("Sign"), 1) < 0 ? -1 : 1;
    }
    if (glm::determinant(axes) == 0) axes = mat3(1);
    return mat4(axes * static_cast<float>(fbx_setting(scene, "UnitScaleFactor", 1) * metres_per_centimetre));
}

bool name_holds(const aiNode& node, std::string_view text) {
    return std::string_view(node.mName.C_Str()).find(text) != std::string_view::npos;
}

} // namespace

NodePoses::NodePoses(const Source& source) : source_(source) {
    for (const aiAnimation* animation : items(source.scene->mAnimations, source.scene->mNumAnimations)) {
        for (const aiNodeAnim* channel : items(animation->mChannels, animation->mNumChannels)) {
            animated_.emplace(channel->mNodeName.C_Str());
        }
    }
}

NodePoses::Posed NodePoses::resolve(const aiNode& node) const {
    const Posed as_given{&node, to_mat4(node.mTransformation)};
    if (source_.format != Format::Fbx) return as_given;
    if (!node.mParent) return {&node, fbx_root_matrix(*source_.scene)};

    // Assimp spreads a pose with pivots or a pre-rotation over a chain of helpers. Keys on the node at its end replace
    // the whole pose, so the chain is folded into that node unless the keys are on the helpers.
    Posed folded = as_given;
    while (name_holds(*folded.node, "_$AssimpFbx$_")) {
        const bool is_needed =
            name_holds(*folded.node, "$_Geometric") || animated_.contains(folded.node->mName.C_Str());
        if (is_needed || folded.node->mNumChildren != 1) return as_given;
        folded.node = folded.node->mChildren[0];
        folded.matrix *= to_mat4(folded.node->mTransformation);
    }
    return folded;
}

} // namespace keel::assimp
