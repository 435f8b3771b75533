#include "assets/gltf/skins.hpp"

#include <algorithm>
#include <numeric>

namespace keel::gltf {
namespace {

/// Takes the place of the weakest joint, if it is stronger.
void offer_joint(JointWeights& influence, float joint, float weight) {
    if (!std::isfinite(weight)) fail("a joint's weight is not finite");
    int weakest = 0;
    for (int slot = 1; slot < 4; ++slot) {
        if (influence.weights[slot] < influence.weights[weakest]) weakest = slot;
    }
    if (weight <= influence.weights[weakest]) return;
    if (!(joint >= 0 && joint <= std::numeric_limits<uint16_t>::max())) fail("joint {} is out of range", joint);
    influence.joints[weakest] = static_cast<uint16_t>(joint);
    influence.weights[weakest] = weight;
}

} // namespace

std::vector<JointWeights> read_skinning(const VertexReader& vertices) {
    std::vector<JointWeights> skinning;
    for (int set = 0;; ++set) {
        const auto joints = vertices.read<vec4>(fmt::format("JOINTS_{}", set), {"VEC4"});
        const auto weights = vertices.read<vec4>(fmt::format("WEIGHTS_{}", set), {"VEC4"});
        if (joints.empty() || weights.empty()) return skinning;

        skinning.resize(joints.size(), {.weights = vec4(0)});
        for (size_t i = 0; i < skinning.size(); ++i) {
            for (int slot = 0; slot < 4; ++slot) offer_joint(skinning[i], joints[i][slot], weights[i][slot]);
        }
    }
}

ModelSkin read_skin(const Document& document, int index, const Layout& layout, const AxisTurn& turn,
                    ElementBudget& budget) {
    const Json& source = document.skins[index];
    ModelSkin skin;
    for (const Json& joint : source["joints"].items()) skin.joints.push_back(layout[joint.index(document.nodes)].node);
    skin.inverse_bind_matrices.assign(skin.joints.size(), mat4(1));

    const int matrices = source["inverseBindMatrices"].index(document.accessors);
    if (matrices < 0 || skin.joints.empty()) return skin;
    if (!document.layouts[matrices].is_read_in_place()) {
        budget.spend(document.layouts[matrices].count, source, "bind matrices");
    }
    const Accessor accessor(document, matrices, "inverseBindMatrices", {"MAT4"});
    if (accessor.count() < skin.joints.size()) fail("skins[{}] has fewer bind matrices than joints", index);
    std::vector<uint32_t> first_few(skin.joints.size());
    std::iota(first_few.begin(), first_few.end(), 0u);
    skin.inverse_bind_matrices = accessor.read<mat4>(first_few);
    for (mat4& matrix : skin.inverse_bind_matrices) {
        if (!is_finite(matrix)) fail("skins[{}] has a bind matrix that is not finite", index);
        // The last row is 0, 0, 0, 1 but for an exporter's rounding.
        matrix = turn.of(mat4(glm::mat4x3(matrix)));
    }
    return skin;
}

} // namespace keel::gltf
