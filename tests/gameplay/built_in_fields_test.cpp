#include <keel/gameplay/behaviours.hpp>
#include <keel/gameplay/camera.hpp>
#include <keel/gameplay/keel_fields.hpp>
#include <keel/input/input.hpp>
#include <keel/math/random.hpp>
#include <keel/scene/emitter.hpp>
#include <keel/scene/sprite.hpp>
#include <keel/scene/viewport.hpp>
#include <keel/scene/water.hpp>
#include <keel/terrain/terrain.hpp>

#include "gameplay/fields/component_types.hpp"
#include "support/errors.hpp"
#include "support/near.hpp"

namespace keel::test {
namespace {

const ComponentType& built_in_called(std::string_view name) {
    return *std::ranges::find(built_in_components(), name, &ComponentType::name);
}

Value captured_component(Node node, std::string_view name) {
    return capture_fields([&](Fields& fields) { built_in_called(name).describe(node, fields); });
}

void apply_to_component(Node node, std::string_view name, const Value& value) {
    if (!has_component(node, built_in_called(name))) built_in_called(name).attach(node);
    apply_fields(value, [&](Fields& fields) { built_in_called(name).describe(node, fields); });
}

Value one_field(std::string key, Value value) {
    return {Value::Object{{std::move(key), std::move(value)}}};
}

template <class T>
Value captured_members(T value) {
    return capture_fields([&](Fields& fields) { fields.members(value); });
}

struct AnyMember {
    template <class T>
    operator T() const {
        return {};
    }
};

template <class T, class... Members>
constexpr size_t count_of_members() {
    if constexpr (requires { T{Members()..., AnyMember()}; }) return count_of_members<T, Members..., AnyMember>();
    return sizeof...(Members) - (std::derived_from<T, Behaviour> ? 1 : 0);
}

size_t count_of_keys(const Value& object) {
    return object.get_if<Value::Object>()->size();
}

template <class... Types>
void expect_a_field_for_each_member() {
    const auto expect = [](const Value& fields, size_t members, const char* type) {
        EXPECT_EQ(count_of_keys(fields), members) << type;
    };
    (expect(captured_members(Types()), count_of_members<Types>(), typeid(Types).name()), ...);
}

const Value& member_called(const Value& object, std::string_view key) {
    return std::ranges::find(*object.get_if<Value::Object>(), key, &Member::key)->value;
}

TEST(BuiltInFields, EveryMemberHasOne) {
    expect_a_field_for_each_member<DirectionalLight, PointLight, SpotLight, Decal, Sprite, FlipBook, Emitter, Water,
                                   Route, Patrol, Steering, GroundOptions, TurretLimits, FreeOptions, FollowOptions,
                                   OrbitOptions, LockOnOptions, WallOptions, ShakeOptions, Environment, Material,
                                   TerrainLook, Transform, Rect, Box>();
    EXPECT_EQ(count_of_keys(member_called(captured_members(Material()), "normal_map")), count_of_members<TextureMap>());

    TerrainLook look;
    look.layers[0].rule.emplace();
    const Value layer = member_called(captured_members(look), "layers").get_if<Value::List>()->front();
    EXPECT_EQ(count_of_keys(layer), count_of_members<TerrainLayer>());
    EXPECT_EQ(count_of_keys(member_called(layer, "rule")), count_of_members<LayerRule>());

    Scene scene;
    const Node node = scene.add();
    for (const ComponentType& component : built_in_components()) component.attach(node);
    const Value camera = captured_component(node, "camera");
    constexpr size_t beyond_the_lens = 5;
    EXPECT_EQ(count_of_keys(camera), count_of_members<Lens>() + beyond_the_lens);
    EXPECT_EQ(count_of_keys(member_called(camera, "bounds")), count_of_members<CameraBounds>());
    EXPECT_EQ(count_of_keys(captured_component(node, "viewport")), count_of_members<Viewport>());
    EXPECT_EQ(count_of_keys(captured_component(node, "render_target")), count_of_members<RenderTarget>());
}

/// Changes about one field in ten.
class ScramblingFields final : public Fields {
public:
    ScramblingFields(Random& random, Node node) : random_(random), node_(node) {}

    void leaf(std::string_view, Leaf value, const FieldOptions&) override {
        if (is_chosen()) std::visit([&](auto* field) { scramble(*field); }, value);
    }
    void integer(std::string_view, int64_t& value, int64_t, uint64_t, const FieldOptions&) override {
        if (is_chosen()) value = random_.integer(0, 9);
    }
    void one_of(std::string_view, int& index, std::span<const std::string_view> names) override {
        if (is_chosen()) index = random_.integer(0, static_cast<int>(names.size()) - 1);
    }
    void group(std::string_view, FunctionRef<void()> members) override { members(); }
    void maybe(std::string_view, bool present, FunctionRef<void(bool)> visit) override {
        visit(present != is_chosen());
    }
    void list(std::string_view, const List& items) override {
        for (size_t i = 0; i < items.size; ++i) items.item(i);
        if (is_chosen()) items.resize(items.size + 1);
    }

private:
    bool is_chosen() { return random_.chance(0.1f); }

    template <class T>
    void scramble(T& field) {
        if constexpr (std::same_as<T, bool>) field = !field;
        if constexpr (std::same_as<T, float> || std::same_as<T, double>) field = random_.range(-0.2f, 2);
        if constexpr (std::same_as<T, vec2> || std::same_as<T, vec3>) field = T(random_.direction());
        if constexpr (std::same_as<T, Angle>) field = random_.range(-10_deg, 100_deg);
        if constexpr (std::same_as<T, Color>) field.g = random_.range(0, 3);
        if constexpr (std::same_as<T, Texture>) field = Texture(Image(2, 2));
        if constexpr (std::same_as<T, Node>) field = node_;
    }

    Random& random_;
    Node node_;
};

TEST(BuiltInFields, AnyEditIsKeptWholeOrRefusedWholeAndCopiesExactly) {
    Random random(7);
    Scene scene;
    ScramblingFields scrambler(random, scene.add().move({1, 2, 3}));
    int refusals = 0;
    for (const ComponentType& component : built_in_components()) {
        const Node edited = scene.add();
        const Node follower = scene.add();
        component.attach(edited);
        for (int round = 0; round < (component.name == "camera" ? 300 : 30); ++round) {
            const Value before = captured_component(edited, component.name);
            if (error_from([&] { component.describe(edited, scrambler); }) != "(no error)") {
                ASSERT_EQ(captured_component(edited, component.name), before) << component.name;
                ++refusals;
            }
            const Value after = captured_component(edited, component.name);
            for (const Node copy : {scene.add(), follower}) {
                apply_to_component(copy, component.name, after);
                ASSERT_EQ(captured_component(copy, component.name), after) << component.name;
                ASSERT_EQ(copy.local_transform(), Transform());
            }
        }
        detach_component(edited, component);
        EXPECT_FALSE(has_component(edited, component));
    }
    EXPECT_GT(refusals, 20);
}

TEST(BuiltInFields, TheScenesOwnChecksRefuseBadValuesButNotALook) {
    Scene scene;
    const Node node = scene.add();
    EXPECT_ERROR(apply_to_component(node, "point_light", one_field("range", {-1.0})), "range is negative");
    EXPECT_ERROR(apply_to_component(node, "emitter", one_field("variety", {2.0})), "variety");
    EXPECT_ERROR(apply_to_component(node, "camera", one_field("far_plane", {0.0})), "far plane");
    EXPECT_ERROR(apply_to_component(node, "flip_book", one_field("fps", {-1.0})), "fps");
    EXPECT_ERROR(apply_to_component(node, "patrol", one_field("steering", one_field("speed", {-1.0}))), "speed");

    node.get<PointLight>().range = -2;
    EXPECT_EQ(member_called(captured_component(node, "point_light"), "range"), Value{-2.0f});
}

TEST(BuiltInFields, WhatHasNoLimitIsNull) {
    constexpr float endless = std::numeric_limits<float>::infinity();
    EXPECT_TRUE(member_called(captured_members(Steering()), "turn_speed").is_null());
    EXPECT_TRUE(member_called(captured_members(Box()), "min").is_null());
    EXPECT_NO_THROW(captured_members(Box{{0, -endless, 0}, {1, endless, 1}}));
    EXPECT_NO_THROW(captured_members(Environment{.fog_distance = endless}));

    FollowOptions options;
    apply_fields(captured_members(FollowOptions{.rate = endless}), [&](Fields& fields) { fields.members(options); });
    EXPECT_EQ(options.rate, endless);
}

TEST(CameraFields, ACopyOfA2dLockOnHasItsZoomBoundsAndPicture) {
    Scene scene;
    const Camera camera(scene.add());
    camera.set_2d(30).set_zoom(3).keep_inside({{-500, -500}, {500, 500}});
    camera.lock_on(scene.add(), scene.add().move({70, 0, 0}));
    update_cameras(scene, Input(), {1280, 720}, 0.1f);
    ASSERT_GT(camera.lens().height, 11) << "the rig has widened the lens";

    const Camera copy(scene.add().set_local_transform(camera.local_transform()));
    apply_to_component(copy, "camera", captured_component(camera, "camera"));
    EXPECT_TRUE(copy.is_2d());
    EXPECT_EQ(copy.zoom(), 3);
    EXPECT_EQ(copy.bounds(), camera.bounds());
    EXPECT_EQ(copy.lens().height, camera.lens().height);
    update_cameras(scene, Input(), {1280, 720}, 0.1f);
    EXPECT_FLOAT_EQ(copy.lens().height, camera.lens().height);
}

TEST(CameraFields, ApplyingWhatItHasLeavesAMovingCameraOnItsWay) {
    Scene scene;
    const Node ship = scene.add();
    const std::array cameras{Camera(scene.add()).follow(ship), Camera(scene.add()).follow(ship)};
    for (int tick = 0; tick < 20; ++tick) {
        ship.move({1, 0, 0});
        for (const Camera camera : cameras) {
            if (tick == 10) camera.orbit(ship);
        }
        apply_to_component(cameras[0], "camera", captured_component(cameras[0], "camera"));
        update_cameras(scene, Input(), {1280, 720}, 0.02f);
        ASSERT_EQ(cameras[0].local_transform(), cameras[1].local_transform());
    }
}

TEST(CameraFields, ARigWhoseSubjectIsGoneLoadsAndWaits) {
    Scene scene;
    const Camera camera = Camera(scene.add()).orbit(scene.add(), {.distance = 3});
    camera.rig().subject.destroy();
    const Camera copy(scene.add());
    apply_to_component(copy, "camera", captured_component(camera, "camera"));
    update_cameras(scene, Input(), {1280, 720}, 0.1f);
    EXPECT_EQ(copy.local_transform(), Transform());

    apply_to_component(copy, "camera", one_field("rig", one_field("subject", {scene.add()})));
    update_cameras(scene, Input(), {1280, 720}, 0.1f);
    EXPECT_NEAR(glm::length(copy.world_position()), 3, 1e-5f);

    detach_component(copy, built_in_called("camera"));
    update_cameras(scene, Input(), {1280, 720}, 0.1f);
    EXPECT_FALSE(copy.try_get<Lens>()) << "no rig is left to bring the lens back";
}

TEST(PatrolBehaviour, WalksItsRouteOverTheGroundOrThroughTheAir) {
    Scene scene;
    scene.add(Terrain({2, 2}, std::array{5.0f, 5.0f, 5.0f, 5.0f}, vec2(100)));
    const std::array nodes{scene.add(), scene.add(), scene.add()};
    const auto [walker, flier, idler] = nodes;
    for (const Node node : nodes) node.attach(Patrol{.steering = {.speed = 5}, .follows_ground = node != flier});
    for (const Node node : {walker, flier}) node.attach(Route{{{30, 40, 0}}});
    update_behaviours(scene, 1);
    EXPECT_TRUE(is_near(walker.world_position(), vec3(5, 5, 0)));
    EXPECT_TRUE(is_near(flier.world_position(), vec3(3, 4, 0)));
    EXPECT_EQ(idler.world_position(), vec3(0));
}

} // namespace
} // namespace keel::test
