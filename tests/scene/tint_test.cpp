#include <keel/assets/primitives.hpp>
#include <keel/scene/scene.hpp>

#include "support/errors.hpp"

#include <gtest/gtest.h>

#include <limits>

namespace keel::test {
namespace {

constexpr Color red_tint{1, 0, 0};
constexpr Color blue_tint{0, 0, 1};

TEST(Tints, PassDownToDescendantsWithNoneOfTheirOwn) {
    Scene scene;
    const Node ship = scene.add();
    const Node mast = ship.add();
    const Node flag = mast.add().set_tint(blue_tint);
    EXPECT_EQ(mast.tint(), Color());

    ship.set_tint(red_tint);
    EXPECT_EQ(mast.tint(), red_tint);
    EXPECT_EQ(mast.add().tint(), red_tint);
    EXPECT_EQ(flag.add().tint(), blue_tint);

    mast.set_parent({});
    EXPECT_EQ(mast.tint(), Color());
    EXPECT_EQ(flag.tint(), blue_tint);
}

TEST(Tints, AreCopiedButDoNotOutliveTheirNodes) {
    Scene scene;
    const Node ship = scene.add().set_tint(red_tint);
    const Node mast = ship.add();
    Scene other;
    EXPECT_EQ(other.add_copy(ship).children().at(0).tint(), red_tint);
    EXPECT_EQ(other.add_copy(mast).tint(), Color());
    EXPECT_EQ(ship.clone().set_tint(blue_tint).children().at(0).tint(), blue_tint);

    ship.destroy();
    EXPECT_EQ(scene.add().tint(), Color());
}

TEST(Tints, MustBeFinite) {
    Scene scene;
    const Node ship = scene.add().set_tint(red_tint);
    EXPECT_EQ(error_from([&] { ship.set_tint({1, 1, 1, std::numeric_limits<float>::quiet_NaN()}); }),
              "Node::set_tint: the colour is NaN or infinite");
    EXPECT_EQ(ship.tint(), red_tint);
}

TEST(MaterialChecks, NameWhatIsOutOfRange) {
    Scene scene;
    const auto error_for = [&](const Material& material) { return error_from([&] { scene.add(box(), material); }); };
    EXPECT_EQ(error_for({.roughness = 50}), "Material: roughness must be from 0 to 1, not 50");
    EXPECT_EQ(error_for({.metallic = -1}), "Material: metallic must be from 0 to 1, not -1");
    EXPECT_EQ(error_for({.normal_map = {.uv_set = 2}}), "Material: a UV set must be 0 or 1, not 2");
    EXPECT_EQ(error_for({.emissive = {std::numeric_limits<float>::infinity(), 0, 0}}),
              "Material: a value is NaN or infinite");
}

} // namespace
} // namespace keel::test
