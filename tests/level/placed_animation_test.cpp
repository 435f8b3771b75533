#include <keel/render/renderer.hpp>

#include "level/placed_model_support.hpp"
#include "support/animated_models.hpp"
#include "support/rendering.hpp"

#include <random>

namespace keel::test {
namespace {

class SavedAnimation : public PlacedModelTest {
protected:
    /// The two scenes are the same, and stay so as they play on.
    std::string same_as_they_play() {
        std::string text = same_after_loading();
        for (Scene* one : {&scene, &loaded}) advance_animations(*one, 0.15f);
        expect_same_trees(scene.top_nodes(), loaded.top_nodes());
        return text;
    }
};

TEST_F(SavedAnimation, WhatClipsHaveSetIsNoChange) {
    const Model model = arm();
    auto& fading = scene.add(model).play("Swell", {.loop = false, .speed = 0.5f}).get<Animator>();
    auto& stopped = scene.add(model).play("Bend").get<Animator>();
    scene.add(model).play("Leave", {.speed = -1});
    advance_animations(scene, 0.4f);
    fading.blend("Bend", "Leave", 0.3f, {.fade = 1});
    stopped.stop();
    advance_animations(scene, 0.25f);
    const std::string text = same_as_they_play();
    EXPECT_THAT(text, ::testing::HasSubstr(R"("second_clip": "Leave")"));
    EXPECT_THAT(text, ::testing::Not(::testing::HasSubstr("part")));
    EXPECT_FALSE(std::filesystem::exists(folder / "level.data"));
}

TEST_F(SavedAnimation, AModelMadeInCodeIsSavedWhole) {
    scene.prototypes().add(jointed_post()).play("Bend");
    const Node post = scene.spawn("post");
    set_morph_weight(*post.find("body"), 0, 0.5f);
    advance_animations(scene, 0.5f);
    post.find("body")->clone().set_parent({});
    same_as_they_play();
    const Node again = loaded.spawn("post").play("Leave");
    advance_animations(loaded, 0.5f);
    EXPECT_NEAR(again.world_bounds().center().x, 25, 1e-3);
}

TEST_F(SavedAnimation, ClipsAndSkinsThatAreNotTheFilesAreSaved) {
    Model model = arm();
    model.clips.emplace_back(
        "", std::vector<Track>{{0, Animated::Scale, Interpolation::Linear, {0, 1}, {1, 1, 1, 2, 2, 2}}});
    scene.add(model).get<Animator>().play(3);
    scene.add(arm()).play("Bend").find("elbow")->set_parent({});
    scene.add(arm()).detach<Animator>();
    advance_animations(scene, 0.5f);
    const std::string text = text_of(scene);
    std::filesystem::remove(folder / "arm.glb");
    EXPECT_EQ(resaved(), text);
    arm();
    same_as_they_play();
}

TEST_F(SavedAnimation, ADamagedFileOfClipsIsRefused) {
    scene.add(jointed_post());
    std::string text = text_of(scene);
    const auto file_name = [&](std::string_view kind) {
        const size_t start = text.find("level.data/" + std::string(kind));
        return text.substr(start, text.find('"', start) - start);
    };
    const std::string clips = file_name("clips");
    text.replace(text.find(clips), clips.size(), file_name("skin"));
    EXPECT_THAT(fault_in(text), ::testing::HasSubstr("damaged"));
    EXPECT_EQ(loaded.node_count(), 0);
}

TEST_F(SavedAnimation, TheSameFrameRendersAfterALoad) {
    scene.add(arm()).play("Bend");
    scene.add(jointed_post()).play("Swell").set_local_position({0, -2, 0});
    scene.add(tank()).set_local_position({2, 0, 0});
    advance_animations(scene, 0.6f);
    round_trip();
    Renderer renderer;
    const View view = View::looking_at({0, 0, -6}, {0, 0, 0}, {48, 48});
    const Image before = renderer.render(scene, view);
    EXPECT_TRUE(std::ranges::equal(renderer.render(loaded, view).pixels(), before.pixels()));
    advance_animations(loaded, 0.3f);
    EXPECT_FALSE(std::ranges::equal(renderer.render(loaded, view).pixels(), before.pixels()));
}

std::vector<Node> every_node_of(const Scene& scene) {
    std::vector<Node> nodes = scene.top_nodes();
    for (size_t next = 0; next < nodes.size(); ++next) std::ranges::copy(nodes[next].children(), back_inserter(nodes));
    return nodes;
}

bool is_below_node(Node node, Node top) {
    while (node && node != top) node = node.parent();
    return node.exists();
}

void change_a_placed_node(Scene& scene, std::span<const Model> models, std::mt19937& random) {
    const std::vector<Node> nodes = every_node_of(scene);
    const auto any_node = [&] { return nodes[random() % nodes.size()]; };
    const Node node = any_node();
    const Node other = any_node();
    const float amount = static_cast<float>(random() % 4) / 4;
    auto* const animator = node.try_get<Animator>();
    const std::vector<std::function<void()>> changes{
        [&] { node.set_local_position({amount, 0, 0}); },
        [&] { node.turn(degrees(90 * amount)); },
        [&] { node.set_name(other.name()); },
        [&] { node.add_tag("marked").set_visible(amount > 0); },
        [&] { node.set_layer(2).set_tint({amount, 1, 1}); },
        [&] { node.set_mesh(other.mesh()); },
        [&] { node.set_material({.color = {1, amount, 1}}); },
        [&] { node.attach(PointLight{.intensity = amount}); },
        [&] { node.detach<PointLight>(); },
        [&] { node.attach(Sentry{.post = other}); },
        [&] { node.add(box()); },
        [&] { node.add(models[random() % models.size()]); },
        [&] { node.clone(); },
        [&] { node.place_before(node.parent() ? node.parent().children().front() : Node()); },
        [&] { node.set_parent(is_below_node(other, node) ? Node() : other, Keep::Local); },
        [&] { node.set_parent(node.parent() ? node.parent().parent() : Node(), Keep::Local); },
        [&] { (node.parent() ? node : node.add()).destroy(); },
        [&] { advance_animations(scene, amount); }};
    if (animator && random() % 2 == 0) animator->play(random() % 3, {.fade = amount});
    changes[random() % changes.size()]();
}

TEST_F(SavedAnimation, AnyChangesInsidePlacedModelsSurviveEvenWithoutTheFiles) {
    const std::array models{tank(), arm(), jointed_post()};
    for (uint32_t seed = 0; seed < 25 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        Scene original;
        Scene copy;
        for (Scene* one : {&original, &copy}) declare_level_types(*one);
        for (const Model& model : models) original.add(model);
        for (int step = 0; step < 30; ++step) change_a_placed_node(original, models, random);

        const std::string text = text_of(original);
        load_level(copy, path);
        EXPECT_EQ(text_of(copy), text);
        expect_same_trees(original.top_nodes(), copy.top_nodes());

        for (const char* name : {"tank.glb", "arm.glb"}) std::filesystem::remove(folder / name);
        ::testing::internal::CaptureStderr();
        const std::string without_files = resaved();
        ::testing::internal::GetCapturedStderr();
        EXPECT_EQ(without_files, text);
        tank();
        arm();
    }
}

} // namespace
} // namespace keel::test
