#include "shipyard.hpp"
#include "art/art.hpp"
#include "support/near.hpp"

#include <keel/assets/primitives.hpp>
#include <keel/math/rotation.hpp>

namespace broadside::test {
namespace {

using keel::test::is_near;

TEST(Shipyard, FitsTheSameShipWhateverItsUnitsOriginAndFacing) {
    const Model original = make_ship_model();
    const Fitting expected = fit_out(original);
    for (const float scale : {0.001f, 1.0f, 2540.0f}) {
        for (const Angle yaw : {0_deg, 90_deg, 180_deg, 270_deg}) {
            Model moved = original;
            moved.nodes[0].transform = {vec3(40, -7, 13) * scale, to_rotation({.yaw = yaw}), vec3(scale)};
            const Fitting fitting = fit_out(moved);
            EXPECT_TRUE(is_near(fitting.placement.matrix() * moved.nodes[0].transform.matrix(),
                                expected.placement.matrix(), 0.02f))
                << scale << " at " << yaw.degrees();
            EXPECT_TRUE(is_near(fitting.turret_mount, expected.turret_mount, 0.3f));
        }
    }
}

TEST(Shipyard, MountsTheTurretOnOpenDeckAsternOfTheMastAndCabin) {
    const Model barge{.nodes = {{.mesh = box({6, 3, 20})},
                                {.transform = {.position = {0, 6, 1}}, .mesh = box({1, 12, 1})},
                                {.transform = {.position = {0, 2, 3}}, .mesh = box({1.5f, 3, 3})}}};
    const Fitting fitting = fit_out(barge);
    const Box afloat = barge.bounds().transformed(fitting.placement.matrix());
    EXPECT_NEAR(afloat.size().z, ship_length, 1e-3);
    EXPECT_NEAR(afloat.min.y, -1, 1e-3);
    EXPECT_NEAR(fitting.turret_mount.y, 2, 1e-3);
    EXPECT_GT(fitting.turret_mount.z, 5.5f);
    EXPECT_LT(fitting.turret_mount.z, 9);
}

TEST(Shipyard, FindsTheDeckOfAModelAsItIsPosed) {
    MeshData hull = *box({6, 1, 20}).data();
    hull.morph_targets.emplace_back();
    for (const vec3 corner : hull.positions) hull.morph_targets[0].positions.emplace_back(0, 2 * corner.y, 0);
    const Fitting fitting = fit_out({.nodes = {{.mesh = Mesh(hull), .morph_weights = {1}}}});
    EXPECT_NEAR(fitting.turret_mount.y, 2, 1e-3) << "three metres deep, and one of them under water";
}

TEST(Shipyard, KeepsTheTurretDryOnShapesThatAreNoShip) {
    for (const Mesh& mesh : {plane(), quad(), triangle(), sphere(), box({1, 100, 1})}) {
        const Model model{.nodes = {{.mesh = mesh}}};
        const Fitting fitting = fit_out(model);
        const Box afloat = model.bounds().transformed(fitting.placement.matrix());
        EXPECT_GT(fitting.turret_mount.y, 0.4f);
        EXPECT_LE(fitting.turret_mount.y, afloat.max.y + 1e-3f);
        EXPECT_LE(glm::length(on_map(afloat.size())), 1.2f * ship_length);
    }
}

} // namespace
} // namespace broadside::test
