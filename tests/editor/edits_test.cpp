#include "editor/edits.hpp"

#include <keel/assets/primitives.hpp>
#include <keel/gameplay/camera.hpp>
#include <keel/scene/animator.hpp>
#include <keel/terrain/terrain.hpp>

#include "editor/edits/naming.hpp"
#include "gameplay/fields/component_types.hpp"
#include "support/animated_models.hpp"
#include "support/errors.hpp"

namespace keel::test {
namespace {

struct EditedGuard : Behaviour {
    float speed = 1;
    Node prey{};
    int undescribed = 0;

    void describe(Fields& fields) {
        fields("speed", speed);
        fields("prey", prey);
    }
};

struct UncopiedCargo {
    std::unique_ptr<int> hold{};
    int crates = 0;

    void describe(Fields& fields) { fields("crates", crates); }
};

class DocumentEdits : public ::testing::Test {
protected:
    DocumentEdits() {
        declare<EditedGuard>(scene, "Guard");
        declare<UncopiedCargo>(scene, "Cargo");
    }

    bool edit(Node node, FunctionRef<void()> change) { return edit_nodes(document, "Edit", {&node, 1}, change); }

    /// The names of the level's nodes there, with commas between.
    std::string names_under(Node parent = {}) const {
        std::string names;
        for (const Node node : parent ? parent.children() : scene.top_nodes()) {
            if (is_in_level(node)) names += (names.empty() ? "" : ",") + node.name();
        }
        return names;
    }

    Node add_ground() { return scene.add(Terrain({129, 129}, std::vector<float>(size_t{129} * 129))); }
    bool raise(Node ground) {
        ground.get<Terrain>().dab({.radius = 5}, vec3(0));
        return record_terrain_stroke(document, "Raise", ground);
    }
    static float height_of(Node ground) { return ground.get<Terrain>().sample(64, 64); }

    Document document;
    Scene& scene = document.scene;
    History& history = document.history;
    const Node a = scene.add("a");
    const Node b = scene.add("b");
    const Node c = scene.add("c");
};

TEST_F(DocumentEdits, UndoRestoresWhatANodeHasItselfAndWhatItInherits) {
    const Node child = a.set_layer(3).set_tint({1, 0, 0}).add("child").add_tag("x").add_tag("y");
    EXPECT_TRUE(edit(child, [&] {
        child.set_name("other").remove_tag("x").add_tag("x").set_layer(3).set_tint({1, 0, 0}).set_visible(false);
        child.set_mesh(box());
    }));
    history.undo();
    EXPECT_EQ(child.name(), "child");
    EXPECT_THAT(child.tags(), ::testing::ElementsAre("x", "y"));
    EXPECT_TRUE(child.is_visible());
    EXPECT_FALSE(child.mesh());
    a.set_layer(5).set_tint({0, 1, 0});
    EXPECT_EQ(child.layer(), 5);
    EXPECT_EQ(child.tint(), a.tint());
    history.redo();
    EXPECT_EQ(child.layer(), 3);
    EXPECT_TRUE(child.mesh());
}

TEST_F(DocumentEdits, ARemovedComponentComesBackWholeAndInItsTurn) {
    for (const Node node : {a, b, c}) node.attach(EditedGuard{{}, 1, c, 7});
    b.attach(UnknownBehaviours{{{"Ghost", Value{true}}}});
    b.attach(UncopiedCargo{.crates = 4});
    edit(b, [&] {
        b.detach<EditedGuard>();
        b.detach<UnknownBehaviours>();
        b.detach<UncopiedCargo>();
    });
    history.undo();
    std::vector<Node> order;
    scene.each<EditedGuard>([&](Node node, EditedGuard&) { order.push_back(node); });
    EXPECT_EQ(order, (std::vector{a, b, c}));
    EXPECT_EQ(b.get<EditedGuard>().prey, c);
    EXPECT_EQ(b.get<EditedGuard>().undescribed, 7);
    EXPECT_EQ(b.get<UnknownBehaviours>().by_name.size(), 1);
    EXPECT_EQ(b.get<UncopiedCargo>().crates, 4);
}

TEST_F(DocumentEdits, LookingAtEveryComponentIsNoEdit) {
    for (const ComponentType& component : built_in_components()) component.attach(a);
    a.attach(EditedGuard{{}, NAN});
    a.attach(add_ground().get<Terrain>());
    EXPECT_FALSE(edit(a, [&] { a.set_material(a.material()).set_name("a"); }));
    EXPECT_TRUE(edit(a, [&] { a.get<EditedGuard>().speed = 2; })) << "a NaN can be put right";
    history.undo();
    EXPECT_TRUE(std::isnan(a.get<EditedGuard>().speed));
}

TEST_F(DocumentEdits, AnEditThatThrowsChangesNothing) {
    EXPECT_ERROR(edit(a, [&] { a.set_name("z").set_layer(99); }), "layer");
    EXPECT_EQ(a.name(), "a");
    EXPECT_FALSE(history.undo());
}

TEST_F(DocumentEdits, UndoingAClipRestoresTheJoints) {
    const Node post = scene.add(jointed_post()).play("Leave");
    const Node hip = *post.find("hip");
    EXPECT_TRUE(edit(post, [&] { post.get<Animator>().seek(0.5f); }));
    EXPECT_EQ(hip.local_position().x, 25);
    EXPECT_TRUE(edit(post, [&] { set_morph_weight(post, 0, 1); }));
    while (history.undo()) continue;
    EXPECT_EQ(hip.local_position().x, 0);
    EXPECT_EQ(morph_weights(post), std::vector{0.0f});
    EXPECT_EQ(post.get<Animator>().time(), 0);
}

TEST_F(DocumentEdits, ADragKeepsTwoStatesAndOneThatComesBackLeavesNoStep) {
    const auto drag = [&](std::initializer_list<float> places) {
        const HistoryStep step(history, "Drag");
        for (const float x : places) {
            edit_poses(document, "", {&a, 1}, [&] { a.set_local_position({x, 0, 0}); });
            edit_environment(document, [&](Environment& environment) { environment.fog_distance = x; });
        }
    };
    drag({1});
    const size_t bytes_of_one = history.bytes();
    drag({2, 3, 4, 5});
    EXPECT_EQ(history.bytes(), 2 * bytes_of_one);
    history.undo();
    const uint64_t state = history.state();
    drag({8, 1});
    EXPECT_EQ(history.state(), state);
    EXPECT_TRUE(history.redo());
    EXPECT_EQ(a.local_position().x, 5);
    EXPECT_EQ(scene.environment().fog_distance, 5);
}

TEST_F(DocumentEdits, ADeletedNodeIsOutOfSightUntilUndoneAndGoesWithItsStep) {
    const Node part = b.add(box());
    document.selection = {part, b, c};
    delete_nodes(document, std::vector{part, b});
    EXPECT_EQ(names_under(), "a,c");
    EXPECT_EQ(document.selection, std::vector{c});
    EXPECT_FALSE(scene.raycast({{0, 5, 0}, {0, -1, 0}}));

    history.undo();
    EXPECT_EQ(names_under(), "a,b,c");
    EXPECT_EQ(selected_tops(document), (std::vector{b, c}));
    EXPECT_EQ(scene.raycast({{0, 5, 0}, {0, -1, 0}}).value().node, part);

    history.redo();
    history.set_limit(0);
    EXPECT_TRUE(part);
    edit(a, [&] { a.set_name("z"); });
    EXPECT_FALSE(part);
}

TEST_F(DocumentEdits, AnAddedNodeIsSelectedAgainOnRedoAndGoesWithADroppedBranch) {
    const Node added = record_added(document, "Add", a.add("new"));
    document.selection = {added};
    history.undo();
    EXPECT_EQ(active_node(document), Node());
    history.redo();
    EXPECT_EQ(active_node(document), added);
    history.undo();
    edit(a, [&] { a.set_name("z"); });
    EXPECT_FALSE(added);
}

TEST_F(DocumentEdits, CopiesFollowTheirOriginalsWithNamesOfTheirOwn) {
    a.attach(EditedGuard{{}, 1, b});
    duplicate_nodes(document, std::vector{a, b});
    EXPECT_EQ(names_under(), "a,a 2,b,b 2,c");
    EXPECT_EQ(document.selection[0].get<EditedGuard>().prey, document.selection[1]);
    duplicate_nodes(document, document.selection);
    EXPECT_EQ(names_under(), "a,a 2,a 3,b,b 2,b 3,c");
    history.undo();
    EXPECT_EQ(active_node(document).name(), "b 2");
    history.redo();
    EXPECT_EQ(active_node(document).name(), "b 3");
}

TEST_F(DocumentEdits, NewNodesAndCopiesAreNumberedPastAllInTheLevelButNotPastDeletedOnes) {
    const Node nested = b.add("a 7");
    EXPECT_EQ(unused_node_name(document.scene, "a"), "a 8");
    EXPECT_EQ(unused_node_name(document.scene, "a 3"), "a 3");
    duplicate_nodes(document, std::vector{a});
    EXPECT_EQ(active_node(document).name(), "a 8");
    delete_nodes(document, std::vector{nested, active_node(document), c});
    EXPECT_EQ(unused_node_name(document.scene, "a"), "a 2");
    EXPECT_EQ(unused_node_name(document.scene, "c"), "c");
}

TEST_F(DocumentEdits, ReparentingKeepsWorldPosesAndTheOrderGiven) {
    b.set_local_transform({{1, 2, 3}, to_rotation({.yaw = degrees(33)}), vec3(0.3f)});
    const Node last = b.add("last");
    const Transform pose = c.set_local_position({0.1f, 0.2f, 0.7f}).local_transform();
    reparent_nodes(document, std::vector{c, a}, b, last);
    EXPECT_EQ(names_under(b), "c,a,last");
    EXPECT_LT(glm::distance(c.world_position(), pose.position), 1e-5f);
    reparent_nodes(document, std::vector{c, a}, b, a);
    history.undo();
    EXPECT_EQ(names_under(), "a,b,c") << "a move to where they are is no step";
    EXPECT_EQ(c.local_transform(), pose);
}

TEST_F(DocumentEdits, ImpossibleReparentingIsRefused) {
    EXPECT_ERROR(reparent_nodes(document, std::vector{c, a}, a.add()), "descendants");
    EXPECT_ERROR(reparent_nodes(document, {&a, 1}, b.set_local_scale(0.0f)), "zero");
    EXPECT_ERROR(reparent_nodes(document, {&a, 1}, scene.prototypes().add()), "another scene");
    EXPECT_ERROR(reparent_nodes(document, {&a, 1}, Camera(c).follow(a)), "follows");
    EXPECT_EQ(names_under(), "a,b,c");
    EXPECT_FALSE(history.undo());
}

TEST_F(DocumentEdits, APrototypeReplacesItsNamesakeUntilUndone) {
    make_prototype(document, a.add_tag("first").set_local_position({1, 2, 3}));
    make_prototype(document, a.remove_tag("first"));
    EXPECT_FALSE(scene.spawn("a").has_tag("first"));
    EXPECT_EQ(scene.spawn("a").local_position(), vec3(0));
    history.undo();
    EXPECT_TRUE(scene.spawn("a").has_tag("first"));
    history.undo();
    EXPECT_ERROR(scene.spawn("a"), "no prototype");
    EXPECT_ERROR(make_prototype(document, scene.add()), "name");
}

TEST_F(DocumentEdits, ACancelledStrokeLeavesAnotherToRedo) {
    const Node ground = add_ground();
    raise(ground);
    raise(ground);
    const float raised = height_of(ground);
    history.undo();
    history.begin("Stroke");
    raise(ground);
    raise(ground);
    history.cancel();
    history.redo();
    EXPECT_EQ(height_of(ground), raised);
    while (history.undo()) continue;
    EXPECT_EQ(height_of(ground), 0);
}

TEST_F(DocumentEdits, AStrokeTooLargeToUndoEndsTheHistory) {
    const Node ground = add_ground();
    EXPECT_TRUE(raise(ground));
    document.saved_state = history.state();
    ground.get<Terrain>().set_undo_limit(1);
    EXPECT_FALSE(raise(ground));
    EXPECT_FALSE(history.undo());
    EXPECT_TRUE(document.is_modified());
}

TEST_F(DocumentEdits, AHugeSelectionIsEditedAndUndoneFlatOrDeep) {
    constexpr size_t count = 10'000;
    Node deepest = a;
    for (size_t i = 0; i < count; ++i) {
        document.selection.push_back(deepest = deepest.add());
        document.selection.push_back(b.add("n"));
    }
    const std::vector<Node> all = document.selection;
    EXPECT_EQ(selected_tops(document).size(), count + 1);
    edit_nodes(document, "Guard", all, [&] {
        for (const Node node : all) node.attach(EditedGuard());
    });
    reparent_nodes(document, all, c);
    duplicate_nodes(document, all);
    delete_nodes(document, all);
    EXPECT_EQ(c.children().size(), count + 1);
    while (history.undo()) continue;
    EXPECT_EQ(b.children().size(), count);
    EXPECT_EQ(document.selection, all);
}

} // namespace
} // namespace keel::test
