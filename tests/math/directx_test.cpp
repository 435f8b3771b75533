// DirectXMath's results, reached by the mappings in docs/from-directx.md.
#include <keel/math/raycast.hpp>
#include <keel/math/transform.hpp>
#include <keel/math/turning.hpp>
#include <keel/math/view.hpp>

#include "support/near.hpp"
#include "support/reference_data.hpp"

namespace keel::test {
namespace {

using ReferenceDirectX = ReferenceTest;

constexpr float directx_tolerance = 2e-5f;

const mat4 flip_z{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, -1, 0}, {0, 0, 0, 1}};
const mat4 forward_depth{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, -1, 0}, {0, 0, 1, 1}};

vec3 vector_in(const Row& row, const std::string& prefix) {
    return {row.real(prefix + "x"), row.real(prefix + "y"), row.real(prefix + "z")};
}

quat quaternion_in(const Row& row, const std::string& prefix) {
    return {row.real(prefix + "w"), vector_in(row, prefix)};
}

Ray ray_in(const Row& row) {
    return {vector_in(row, "origin_"), vector_in(row, "dir_")};
}

void expect_cell(const Row& row, const std::string& column, float actual) {
    EXPECT_NEAR(actual, row.real(column), directx_tolerance * std::max(1.0f, std::abs(row.real(column)))) << column;
}

/// Checks both tables of a function. `make` is given a row and the matrix that takes its space to Keel's.
template <class Make>
void expect_matrices(const std::string& function, Make make) {
    for (const bool left_handed : {false, true}) {
        for (const Row& row : read_table("math/" + function + (left_handed ? "_lh.tsv" : "_rh.tsv"))) {
            const mat4 actual = make(row, left_handed ? flip_z : mat4(1));
            for (int i = 0; i < 16; ++i) expect_cell(row, 'm' + std::to_string(i), actual[i / 4][i % 4]);
        }
    }
}

TEST_F(ReferenceDirectX, LookAt) {
    expect_matrices("look_at", [](const Row& row, const mat4& to_keel) {
        const auto read = [&](const char* prefix) { return transform_point(to_keel, vector_in(row, prefix)); };
        const Transform camera{read("eye_"), look_rotation(read("target_") - read("eye_"), read("up_"))};
        return to_keel * View(camera.matrix(), {}, {1, 1}).view_matrix() * to_keel;
    });
}

TEST_F(ReferenceDirectX, Perspective) {
    expect_matrices("perspective_fov", [](const Row& row, const mat4& to_keel) {
        const Lens lens{
            .fov = radians(row.real("fov_y")), .near_plane = row.real("near"), .far_plane = row.real("far")};
        const ivec2 size(vec2(row.real("aspect"), 1) * 0x1p24f);
        return forward_depth * View(mat4(1), lens, size).projection_matrix() * to_keel;
    });
}

TEST_F(ReferenceDirectX, OrthographicOffCenter) {
    expect_matrices("orthographic_off_center", [](const Row& row, const mat4& to_keel) {
        const Rect window{{row.real("left"), row.real("bottom")}, {row.real("right"), row.real("top")}};
        const Lens lens{.projection = Projection::Orthographic,
                        .height = window.size().y,
                        .near_plane = row.real("near"),
                        .far_plane = row.real("far")};
        const View view(Transform{vec3(window.center(), 0)}.matrix(), lens, ivec2(window.size() * 0x1p22f));
        return forward_depth * view.projection_matrix() * view.view_matrix() * to_keel;
    });
}

TEST_F(ReferenceDirectX, RollPitchYaw) {
    for (const Row& row : read_table("math/quaternion_roll_pitch_yaw.tsv")) {
        const YawPitchRoll angles{radians(row.real("yaw")), radians(row.real("pitch")), radians(row.real("roll"))};
        const quat expected = quaternion_in(row, "q");
        EXPECT_TRUE(is_near(to_rotation(angles), expected, directx_tolerance));
        EXPECT_TRUE(is_near(to_matrix(to_yaw_pitch_roll(expected)), to_matrix(angles), directx_tolerance));
        EXPECT_TRUE(is_near(to_matrix({-angles.yaw, -angles.pitch, angles.roll}),
                            flip_z * glm::mat4_cast(expected) * flip_z, directx_tolerance));
    }
}

TEST_F(ReferenceDirectX, Slerp) {
    for (const Row& row : read_table("math/quaternion_slerp.tsv")) {
        const quat actual = glm::slerp(quaternion_in(row, "a_"), quaternion_in(row, "b_"), row.real("t"));
        EXPECT_TRUE(is_near(glm::mat3_cast(actual), glm::mat3_cast(quaternion_in(row, "q")), directx_tolerance));
    }
}

TEST_F(ReferenceDirectX, RayTriangle) {
    for (const Row& row : read_table("math/ray_triangle.tsv")) {
        const Triangle3 triangle{vector_in(row, "v0_"), vector_in(row, "v1_"), vector_in(row, "v2_")};
        const auto hit = raycast(ray_in(row), triangle);
        ASSERT_EQ(hit.has_value(), row.text("hit") == "1");
        if (hit) expect_cell(row, "distance", hit->distance);
    }
}

TEST_F(ReferenceDirectX, RayBox) {
    for (const Row& row : read_table("math/ray_box.tsv")) {
        const vec3 center = vector_in(row, "center_");
        const Box box{center - vector_in(row, "extents_"), center + vector_in(row, "extents_")};
        const auto interval = ray_interval(ray_in(row), box);
        ASSERT_EQ(interval.has_value(), row.text("hit") == "1");
        if (!interval) continue;
        expect_cell(row, "distance", interval->enter);
        EXPECT_EQ(raycast(ray_in(row), box).value().distance,
                  row.text("origin_inside") == "1" ? interval->leave : interval->enter);
    }
}

} // namespace
} // namespace keel::test
