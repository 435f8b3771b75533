#include "render/stage.hpp"

namespace keel::test {
namespace {

/// Draws lists of deformed instances that are made by hand.
class DeformedMeshes : public Stage {
protected:
    DeformedMeshes() { scene.add(DirectionalLight{.direction = {-1, -2, -3}, .shadows = false}); }

    void begin(const View& view = front_view()) {
        list = {};
        build_draw_list(scene, view, list);
    }

    uint32_t add_look(const MeshData& data, const Material& material = {}) {
        list.painted_looks.push_back({Mesh(data), material});
        return static_cast<uint32_t>(list.look_count() - 1);
    }

    void add(uint32_t look, const std::vector<mat4>& joints, const std::vector<float>& weights, vec3 center = {}) {
        DeformedList& deformed = list.deformed;
        DeformedInstance added{.instance = {.world = to_affine(mat4(1))},
                               .center = center,
                               .first_joint = static_cast<uint32_t>(deformed.joints.size()),
                               .first_morph_weight = static_cast<uint32_t>(deformed.morph_weights.size())};
        added.instance.look = look & UINT16_MAX;
        deformed.instances.push_back(added);
        for (const mat4& joint : joints) deformed.joints.push_back(to_affine(joint));
        deformed.morph_weights.insert(deformed.morph_weights.end(), weights.begin(), weights.end());
    }

    Image finish() {
        draw_calls = renderer.draw(list).draw_calls;
        return renderer.screenshot();
    }

    DrawList list;
    size_t draw_calls = 0;
};

mat4 joint_at(vec3 position, quat rotation = no_rotation, vec3 scale = vec3(1)) {
    return Transform{position, rotation, scale}.matrix();
}

MeshData skinned_card(float side) {
    MeshData data = *quad(vec2(side)).data();
    data.skinning.resize(data.positions.size());
    return data;
}

TEST_F(DeformedMeshes, LookLikeTheSameMeshPosedOnTheCpu) {
    constexpr size_t target_count = 12;
    MeshData data = *sphere(0.5f, 8).data();
    std::vector<mat4> joints(300, mat4(0));
    joints[1] = joint_at({0.2f, 0, 0}, rotation_about({0, 1, 0}, degrees(30)), {1, 1.5f, 1});
    joints[299] = joint_at({-0.1f, 0.1f, 0}, rotation_about({0, 0, 1}, degrees(40)));
    std::vector<float> weights(target_count);
    weights[2] = -0.5f;
    weights.back() = 0.75f;

    MeshData posed = data;
    data.morph_targets.resize(target_count);
    for (size_t i = 0; i < data.positions.size(); ++i) {
        const vec3 rest = data.positions[i];
        const float share = rest.y + 0.5f;
        data.skinning.push_back({{1, 299, 299, 1}, vec4(share, 1 - share, 1 - share, share) / 2.0f});
        data.morph_targets[0].positions.emplace_back(9);
        data.morph_targets[2].normals.emplace_back(0.5f, 0, 0);
        data.morph_targets.back().positions.emplace_back(rest.x / 2, 0, 0);

        const mat4 skin = joints[1] * share + joints[299] * (1 - share);
        posed.positions[i] = transform_point(skin, rest + weights.back() * vec3(rest.x / 2, 0, 0));
        posed.normals[i] = glm::normalize((data.normals[i] + weights[2] * vec3(0.5f, 0, 0)) * glm::inverse(mat3(skin)));
    }

    const View view = View::looking_at({0, 0.5f, 2}, vec3(0), {32, 32});
    for (const bool with_normals : {true, false}) {
        if (!with_normals) data.normals = posed.normals = data.morph_targets[2].normals = {};
        begin(view);
        add(add_look(data), joints, weights);
        const Image drawn = finish();
        const Node node = scene.add(Mesh(posed));
        const Image expected = renderer.render(scene, view, {.detail_error = 0});
        node.destroy();

        size_t different = 0;
        for (size_t i = 0; i < drawn.pixels().size(); ++i) {
            if (!pixel_near(drawn.pixels()[i], expected.pixels()[i], 2)) ++different;
        }
        EXPECT_LE(different, 2u) << with_normals;
        EXPECT_LT(count_pixels(drawn, black_pixel), 950u);
    }
}

TEST_F(DeformedMeshes, AThousandPosesAreOneDrawCall) {
    constexpr int side = 32;
    constexpr float pixel_size = 2.0f / side;
    begin();
    const uint32_t look = add_look(skinned_card(pixel_size), unlit());
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            // The spare joint takes the poses past one row of texels.
            add(look, {joint_at({(vec2(x, y) + 0.5f) * pixel_size - 1.0f, 0}), mat4(0)}, {});
        }
    }
    EXPECT_EQ(count_pixels(finish(), white_pixel), size_t{side} * side);
    EXPECT_EQ(draw_calls, 1u);
}

TEST_F(DeformedMeshes, BlendedOnesSortAmongTheRigidByWhereTheyArePosed) {
    scene.add(quad(), unlit({0, 1, 0, 0.5f})).set_local_position({0, 0, 2});
    begin();
    const uint32_t look = add_look(skinned_card(1), unlit({1, 0, 0, 0.5f}));
    for (const vec3 place : {vec3(0, 0, 3), vec3(0, 0, 1)}) add(look, {joint_at(place)}, {}, place);
    EXPECT_TRUE(pixel_near(center_of(finish()), to_pixel({0.625f, 0.25f, 0}), 2));
}

} // namespace
} // namespace keel::test
