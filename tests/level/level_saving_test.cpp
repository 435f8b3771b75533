#include <keel/assets/primitives.hpp>
#include <keel/math/random.hpp>
#include <keel/scene/sprite.hpp>

#include "level_file_support.hpp"

#include <bit>

namespace keel::test {
namespace {

using LevelSaving = LevelFileTest;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

template <class T>
std::string names_by_age(const Scene& scene) {
    std::string names;
    scene.each<T>([&](Node node, const T&) { names += node.name(); });
    return names;
}

TEST_F(LevelSaving, WritesOnePropertyALineAndLeavesOutDefaults) {
    const Node ship = scene.add("배").set_local_position({1, 0.1f, -2.5e-7f}).add_tag("enemy");
    ship.add("mast").attach(Beacon{.period = 100000});
    EXPECT_THAT(round_trip(), ::testing::EndsWith(R"(
  "nodes": [
    {
      "name": "배",
      "tags": ["enemy"],
      "position": [1, 0.1, -2.5e-07],
      "children": [
        {
          "name": "mast",
          "behaviours": {"Beacon": {"period": 100000}}
        }
      ]
    }
  ]
}
)"));
}

TEST_F(LevelSaving, KeepsAnyNameAsTyped) {
    const std::vector<std::string> names{"%s ## \"x\"",        "{} {0}",       "a\\b\n\t\x01",
                                         "// no /* comment,]", "caf\xE9 100%", std::string("a\0b", 3)};
    for (const std::string& name : names) {
        const Node node = scene.add(name).add_tag(name);
        node.attach(Sentry{.post = node, .motto = name});
    }
    round_trip();
    for (size_t i = 0; i < names.size(); ++i) {
        const Node node = loaded.top_nodes().at(i);
        EXPECT_EQ(node.name(), names[i]);
        EXPECT_THAT(node.tags(), ElementsAre(names[i]));
        EXPECT_EQ(node.get<Sentry>().motto, names[i]);
        EXPECT_EQ(node.get<Sentry>().post, node);
    }
}

TEST_F(LevelSaving, KeepsAChildAddedUnderASpawnedTurret) {
    scene.prototypes().add(box()).set_name("tank").add(box()).set_name("turret").set_local_position({0, 1, 0});
    scene.spawn("tank").find("turret")->add("flag").set_local_position({0, 2, 0});
    round_trip();
    EXPECT_EQ(loaded.find("tank/turret/flag").value().world_position(), vec3(0, 3, 0));
    EXPECT_FALSE(loaded.spawn("tank").find("flag"));
}

TEST_F(LevelSaving, BringsNumbersBackBitForBit) {
    Random random(1);
    std::vector<float> numbers{-0.0f, 7.038531e-26f, 1e-5f, 1e15f, 123456792.0f, 1e-45f, 3.4028235e38f};
    while (numbers.size() < 500) {
        if (const auto number = std::bit_cast<float>(random.bits()); std::isfinite(number)) numbers.push_back(number);
    }
    for (const float number : numbers) {
        const quat unnormalised(0.7f, random.range(-1, 1), random.range(-1, 1), 0);
        scene.add().set_local_pose({number, 0, 0}, unnormalised).attach(Sentry{.speed = number});
    }
    const std::string text = round_trip();
    const std::vector<Node> before = scene.top_nodes();
    const std::vector<Node> after = loaded.top_nodes();
    for (size_t i = 0; i < numbers.size(); ++i) {
        EXPECT_EQ(std::bit_cast<uint32_t>(after[i].local_position().x), std::bit_cast<uint32_t>(numbers[i]));
        EXPECT_EQ(after[i].world_matrix(), before[i].world_matrix());
    }
    Scene stranger;
    load_level(stranger, path);
    EXPECT_EQ(text_of(stranger), text);
}

TEST_F(LevelSaving, KeepsWhatIsANodesOwnApartFromWhatItInherits) {
    const Node top = scene.add("top").set_visible(false).set_layer(3).set_tint({1, 0, 0});
    top.add("follower");
    top.add("rebel").set_visible(false).set_layer(0).set_tint({});
    round_trip();
    const Node follower = *loaded.find("follower");
    const Node rebel = *loaded.find("rebel");
    EXPECT_FALSE(follower.is_visible());
    EXPECT_EQ(follower.layer(), 3);
    loaded.find("top")->set_visible(true).set_layer(5).set_tint({0, 1, 0});
    EXPECT_TRUE(follower.is_visible());
    EXPECT_EQ(follower.layer(), 5);
    EXPECT_EQ(follower.tint(), Color(0, 1, 0));
    EXPECT_FALSE(rebel.is_visible());
    EXPECT_EQ(rebel.layer(), 0);
    EXPECT_EQ(rebel.tint(), Color());
}

TEST_F(LevelSaving, ReferencesReachSavedNodesAndNoOthers) {
    const Node guard = scene.add("guard");
    const Node ghost = scene.add("ghost");
    ghost.attach(Transient());
    const Node dead = scene.add("dead");
    dead.destroy();
    const Node mould = scene.prototypes().add("post");
    guard.attach(Sentry{.friends = {scene.add("post"), scene.add("post-2"), mould, ghost.add(), dead}});
    scene.add("bystander");
    const std::string text = round_trip();
    EXPECT_THAT(text, Not(HasSubstr("\"id\": \"bystander\"")));
    EXPECT_THAT(text, Not(HasSubstr("ghost")));
    EXPECT_THAT(
        loaded.find("guard")->get<Sentry>().friends,
        ElementsAre(*loaded.find("post"), *loaded.find("post-2"), *loaded.prototypes().find("post"), Node(), Node()));
}

TEST_F(LevelSaving, MovingANodeUnderATransientOneAndBackChangesNothing) {
    const Node first = scene.add(box()).set_name("first");
    const Node second = scene.add(sphere()).set_name("second");
    second.attach(Sentry{.post = first});
    first.attach(Beacon());
    const std::string before = text_of(scene);

    const Node bin = scene.add().set_visible(false);
    bin.attach(Transient());
    bin.add(box()).attach(Beacon());
    EXPECT_EQ(text_of(scene), before);
    first.set_parent(bin, Keep::Local);
    EXPECT_THAT(text_of(scene), Not(HasSubstr("first")));
    first.set_parent({}, Keep::Local);
    first.place_before(second);
    EXPECT_EQ(text_of(scene), before);
}

TEST_F(LevelSaving, WritesAnOrderOnlyWhereItIsNotTheTrees) {
    const Node a = scene.add("a");
    const Node b = scene.add("b");
    const Node c = scene.add("c");
    for (const Node node : {a, b, c}) node.attach(Cargo());
    EXPECT_THAT(text_of(scene), Not(HasSubstr("order")));
    for (const Node node : {c, a, b}) node.attach(Sprite());
    for (const Node node : {b, c, a}) node.attach(Beacon());
    round_trip();
    EXPECT_EQ(names_by_age<Cargo>(loaded), "abc");
    EXPECT_EQ(names_by_age<Sprite>(loaded), "cab");
    EXPECT_EQ(names_by_age<Beacon>(loaded), "bca");
}

struct LookAlike {
    struct Inner {
        std::string key;
        std::string text = "hull";
        void describe(Fields& fields) { fields(key, text); }
    };
    std::array<Inner, 4> inner{{{"node"}, {"texture"}, {"$mesh"}, {"$bytes"}}};
    std::string file;

    void describe(Fields& fields) {
        fields("inner", inner);
        fields("file", file);
    }
};

TEST_F(LevelSaving, FieldsThatLookLikeReferencesOrPathsStayAsTheyAre) {
    declare<LookAlike>(scene, "node");
    declare<LookAlike>(loaded, "node");
    LookAlike& original = scene.add("a").attach(LookAlike{.file = "a\tb\\new\n\""});
    for (LookAlike::Inner& inner : original.inner) inner.text = "100%";
    round_trip();
    const auto& copy = loaded.find("a")->get<LookAlike>();
    EXPECT_EQ(copy.file, original.file);
    for (const LookAlike::Inner& inner : copy.inner) EXPECT_EQ(inner.text, "100%");
}

struct NeverDeclared {};

TEST_F(LevelSaving, RefusesWhatCouldNotBeLoadedAndTouchesNoFile) {
    const Node node = scene.add(box()).set_name("ship");
    const auto expect_refusal = [&](const std::string& cause) {
        EXPECT_ERROR(save_level(scene, path), cause);
        EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
    };
    node.attach(NeverDeclared());
    expect_refusal("level.json: the node \"ship\": the attached");
    expect_refusal("NeverDeclared");
    declare_unsaved<NeverDeclared>(scene);

    node.attach(Sentry{.speed = std::numeric_limits<float>::quiet_NaN()});
    expect_refusal("in \"Sentry\", the field \"speed\" is not a finite number");
    node.detach<Sentry>();
    node.attach(PointLight()).range = -1;
    expect_refusal("in \"point_light\"");
    node.detach<PointLight>();
    scene.environment().exposure = -1;
    expect_refusal("exposure");
    scene.environment() = {};

    scene.shared<int>() = 1;
    EXPECT_THAT(round_trip(), Not(HasSubstr("behaviours")));
}

TEST_F(LevelSaving, ALongChainTakesSpaceInProportion) {
    constexpr size_t depth = 20'000;
    Node last = scene.add();
    for (size_t i = 1; i < depth; ++i) last = last.add();
    last.set_name("end");
    const std::string text = text_of(scene);
    EXPECT_LT(text.size(), depth * 300);
    EXPECT_EQ(load_level(loaded, path).size(), 1);
    size_t found = 0;
    for (Node node = loaded.find("end").value(); node; node = node.parent()) ++found;
    EXPECT_EQ(found, depth);
}

TEST_F(LevelSaving, ProgressRisesFromZeroToOne) {
    for (int i = 0; i < 5000; ++i) scene.add();
    std::vector<float> shares;
    const LevelOptions options{[&](float share) { shares.push_back(share); }};
    const auto expect_rising = [&] {
        EXPECT_TRUE(std::ranges::is_sorted(shares));
        EXPECT_GT(shares.size(), 3);
        EXPECT_EQ(shares.front(), 0);
        EXPECT_EQ(shares.back(), 1);
        shares.clear();
    };
    save_level(scene, path, options);
    expect_rising();
    load_level(loaded, path, options);
    expect_rising();
}

TEST_F(LevelSaving, LoadingAddsNodesAndReplacesPrototypesByName) {
    scene.prototypes().add("tank").add("new gun");
    scene.add("field");
    scene.environment().exposure = 2;
    save_level(scene, path);
    loaded.add("player");
    loaded.prototypes().add("tank").add("old gun");
    loaded.prototypes().add("jeep");
    const std::vector<Node> tops = load_level(loaded, path);
    EXPECT_THAT(tops, ElementsAre(*loaded.find("field")));
    EXPECT_EQ(loaded.node_count(), 2);
    EXPECT_EQ(loaded.environment().exposure, 2);
    EXPECT_EQ(loaded.prototypes().node_count(), 3);
    EXPECT_TRUE(loaded.spawn("tank").find("new gun"));
}

} // namespace
} // namespace keel::test
