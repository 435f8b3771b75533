#include "gameplay/fields/component_types.hpp"
#include "support/errors.hpp"

#include <keel/assets/primitives.hpp>
#include <keel/math/random.hpp>

#include <gmock/gmock.h>

namespace keel::test {
namespace {

struct Loot {
    std::string name;
    uint8_t count = 1;

    void describe(Fields& fields) {
        fields("name", name);
        fields("count", count);
    }
    bool operator==(const Loot&) const = default;
};

struct Chest {
    enum class Lock { None, Iron };

    Lock lock = Lock::None;
    Angle lid{};
    Color glow{};
    vec3 size{1};
    uint64_t serial = 0;
    std::optional<float> timer{};
    std::vector<Loot> loot{};
    std::vector<bool> flags{};
    std::array<ivec2, 2> cells{};
    Node owner{};
    Mesh mesh{};
    Material material{};

    void describe(Fields& fields) {
        fields.choice("lock", lock, {"none", "iron"});
        fields("lid", lid);
        fields("glow", glow);
        fields("size", size);
        fields("serial", serial);
        fields("timer", timer);
        fields("loot", loot);
        fields("flags", flags);
        fields("cells", cells);
        fields("owner", owner);
        fields("mesh", mesh);
        fields("material", material);
        fields.retired("weight");
    }
    bool operator==(const Chest&) const = default;
};

Value chest_value(Chest chest) {
    return capture_fields([&](Fields& fields) { fields.members(chest); });
}

Chest chest_from(const Value& value, Chest chest = {}) {
    apply_fields(value, [&](Fields& fields) { fields.members(chest); });
    return chest;
}

Value object_with(const std::string& key, const Value& value) {
    return {Value::Object{{key, value}}};
}

std::string chest_error(const std::string& key, const Value& value) {
    try {
        chest_from(object_with(key, value));
    } catch (const ValueError& error) {
        return error.what();
    }
    return "no error";
}

TEST(Fields, EveryKindComesBackAsItWas) {
    Scene scene;
    const Chest full{Chest::Lock::Iron, degrees(33.3f), rgb(0x123456), {1, 2, 3},   UINT64_MAX - 1, 2.5f,
                     {{"gold", 200}},   {true, false},  {{{1, 2}}},    scene.add(), box(),          {.metallic = 1}};
    EXPECT_TRUE(chest_from(chest_value(full)) == full);
    EXPECT_TRUE(chest_from(chest_value({}), full) == Chest());
}

TEST(Fields, AnglesAreExactInDegrees) {
    Random random(1);
    for (int i = 0; i < 2000; ++i) {
        const Chest chest{.lid = radians(random.range(-10.0f, 10.0f))};
        ASSERT_EQ(chest_from(chest_value(chest)).lid.radians(), chest.lid.radians());
    }
    EXPECT_TRUE(chest_value({.lid = degrees(30)}).get_if<Value::Object>()->at(1).value == Value{30.0});
}

TEST(Fields, TakeWhatPeopleType) {
    EXPECT_EQ(chest_from(object_with("glow", {std::string("#FF8000")})).glow, rgb(0xff8000));
    EXPECT_EQ(chest_from(object_with("timer", {int64_t{3}})).timer, 3.0f);
    EXPECT_EQ(chest_from(object_with("serial", {7.0})).serial, 7U);
    EXPECT_TRUE(chest_from(object_with("weight", {7.0})) == Chest());
}

TEST(Fields, AFaultNamesTheFieldAndWhatWasExpected) {
    EXPECT_EQ(chest_error("sise", {}), R"("sise" is not a known key; did you mean "size"?)");
    EXPECT_EQ(chest_error("size", {Value::List(2)}), R"("size" should be a list of 3 numbers, not one of 2)");
    EXPECT_EQ(chest_error("lock", {true}), R"("lock" should be one of "none", "iron")");
    EXPECT_EQ(chest_error("loot", {Value::List{object_with("count", {int64_t{256}})}}),
              R"("loot[0].count" should be a whole number from 0 to 255)");
    EXPECT_EQ(chest_error("loot", {Value::List{object_with("colour", {})}}),
              R"(in "loot[0]", "colour" is not a known key; expected one of: name, count)");
    EXPECT_THROW(chest_value({.timer = INFINITY}), Error);
}

TEST(Fields, DeclarationsReachThePrototypesAndNamesAreUnique) {
    Scene scene;
    declare<Chest>(scene, "chest");
    declare<Chest>(scene, "chest");
    EXPECT_EQ(declared_components(scene.prototypes()).size(), 1U);
    EXPECT_THROW(declare<Loot>(scene, "chest"), Error);
    EXPECT_THROW(declare<Loot>(scene, ""), Error);
    EXPECT_THAT(declared_components(Scene()), ::testing::IsEmpty());
}

} // namespace
} // namespace keel::test
