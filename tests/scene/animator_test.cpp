#include <keel/core/parallel.hpp>
#include <keel/math/random.hpp>
#include <keel/scene/animator.hpp>
#include <keel/scene/scene.hpp>

#include "support/animated_models.hpp"
#include "support/errors.hpp"
#include "support/near.hpp"
#include "support/simd_targets.hpp"

namespace keel {
namespace {

using test::is_near;

Track slide_along_x(uint32_t node, float from, float to, float seconds = 1) {
    return {node, Animated::Position, Interpolation::Linear, {0, seconds}, {from, 0, 0, to, 0, 0}};
}

class AnimatorTest : public ::testing::Test {
protected:
    Animator& add(std::vector<Clip> clips) {
        top = scene.add(Model{.name = "figure",
                              .nodes = {{.name = "a"}, {.name = "b", .transform = {.position = {4, 0, 0}}}},
                              .clips = std::move(clips)});
        a = *top.find("a");
        b = *top.find("b");
        return top.get<Animator>();
    }
    void tick(float dt) {
        scene.begin_tick();
        advance_animations(scene, dt);
    }
    float x() const { return a.local_position().x; }
    float drawn_x(float blend) const { return a.drawn_matrix(blend)[3].x; }

    Scene scene;
    Node top, a, b;
};

TEST(ClipTest, RefusesBadTracks) {
    const auto with = [](std::vector<float> times, std::vector<float> values) {
        return Clip("walk", {{.times = std::move(times), .values = std::move(values)}});
    };
    EXPECT_ERROR(with({}, {}), "Clip \"walk\": track 0 has no keys");
    EXPECT_ERROR(with({1, 0}, {0, 0, 0, 0, 0, 0}), "fall");
    EXPECT_ERROR(with({0}, {0, 0, 0, 0}), "do not fit");
    EXPECT_ERROR(with({0}, {0, NAN, 0}), "not finite");
    EXPECT_EQ(with({0.5f, 2}, {0, 0, 0, 0, 0, 0}).duration(), 2);
}

TEST_F(AnimatorTest, RotationsFollowTheShortArcOnEveryInstructionSet) {
    Random random(3);
    const auto any_turn = [&] {
        const auto part = [&] { return random.range(-1.0f, 1.0f); };
        return glm::normalize(quat{part(), part(), part(), part()});
    };
    Model model;
    std::vector<Track> tracks;
    std::vector<std::pair<glm::dquat, glm::dquat>> ends;
    for (uint32_t node = 0; node < 203; ++node) {
        const quat p = node == 2 ? no_rotation : any_turn();
        const quat q = node == 0 ? p : node == 1 ? -p : node == 2 ? quat(1e-3f, 1, 0, 0) : any_turn();
        model.nodes.push_back({});
        tracks.push_back(
            {node, Animated::Rotation, Interpolation::Linear, {0, 1}, {p.x, p.y, p.z, p.w, q.x, q.y, q.z, q.w}});
        ends.emplace_back(p, glm::normalize(q));
    }
    model.clips.emplace_back("turn", tracks);
    top = scene.add(model).play("turn", {.loop = false});
    const std::vector<Node> nodes = top.children();
    test::on_every_simd_target([&] {
        for (const float time : {0.0f, 0.2f, 0.5f, 0.85f, 1.0f}) {
            top.get<Animator>().seek(time);
            for (size_t i = 0; i < nodes.size(); ++i) {
                const mat3 expected(glm::mat3_cast(glm::slerp(ends[i].first, ends[i].second, double{time})));
                ASSERT_TRUE(is_near(mat3(nodes[i].world_matrix()), expected, 2e-6f)) << i << " at " << time;
            }
        }
    });
}

TEST_F(AnimatorTest, StepsAndCubicSplinesAreAsSpecified) {
    const std::vector<float> cubic{9, 9, 9, 1, 0, 0, 3, 0, 0, -2, 0, 0, 5, 0, 0, 9, 9, 9};
    const std::vector<float> turn{0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0};
    Animator& animator =
        add({Clip("c", {{0, Animated::Position, Interpolation::CubicSpline, {1, 3}, cubic},
                        {0, Animated::Rotation, Interpolation::CubicSpline, {1, 3}, turn},
                        {1, Animated::Scale, Interpolation::Step, {1, 2, 4}, {1, 1, 1, 2, 2, 2, 3, 3, 3}}})});
    animator.play("c", {.loop = false});
    for (const auto& [time, position, scale] :
         {std::array{0.0f, 1.0f, 1.0f}, {1.5f, 2.65625f, 1}, {4, 5, 3}, {2, 4.25f, 2}}) {
        animator.seek(time);
        EXPECT_FLOAT_EQ(x(), position) << time;
        EXPECT_EQ(b.local_scale(), vec3(scale)) << time;
    }
    EXPECT_TRUE(is_near(a.forward(), vec3(-1, 0, 0)));
}

TEST_F(AnimatorTest, LoopsEndsAndRunsBackwards) {
    Animator& animator = add({Clip("go", {slide_along_x(0, 0, 8)})});
    EXPECT_TRUE(animator.finished());
    for (int i = 0; i < 5; ++i) {
        top.play("go");
        tick(0.25f);
    }
    EXPECT_EQ(x(), 2);
    EXPECT_FALSE(animator.finished());
    animator.set_speed(-2);
    tick(0.25f);
    EXPECT_EQ(animator.time(), 0.75f);

    top.play("go", {.loop = false});
    tick(3);
    top.play("go", {.loop = false});
    EXPECT_EQ(x(), 8);
    EXPECT_TRUE(animator.finished());

    animator.stop();
    EXPECT_EQ(x(), 0);
    EXPECT_EQ(animator.playing(), nullptr);
    top.play("go", {.loop = false, .speed = -1});
    EXPECT_EQ(x(), 8);
    EXPECT_FALSE(animator.finished());
    tick(1);
    EXPECT_TRUE(animator.finished());
}

TEST_F(AnimatorTest, FadesWithTheRestPoseAndThenLetsGo) {
    add({Clip("one", {slide_along_x(0, 8, 8)}), Clip("other", {slide_along_x(1, 0, 0)})});
    b.set_local_position({7, 0, 0});
    top.play("one");
    tick(0.25f);
    EXPECT_EQ(b.local_position().x, 7);
    top.play("other", {.fade = 1});
    tick(0.25f);
    EXPECT_EQ(x(), 6);
    EXPECT_EQ(b.local_position().x, 3);
    tick(1);
    EXPECT_EQ(x(), 0);
    a.set_local_position({5, 0, 0});
    tick(1);
    EXPECT_EQ(x(), 5);
}

TEST_F(AnimatorTest, InterruptedFadesNeverPop) {
    Animator& animator = add({Clip("low", {slide_along_x(0, -1, -1)}), Clip("high", {slide_along_x(0, 1, 1)}),
                              Clip("aside", {slide_along_x(1, 0, 0)})});
    Random random(5);
    float farthest = 0;
    for (int i = 0; i < 2000; ++i) {
        const float before = x();
        while (random.range(0.0f, 1.0f) < 0.1f)
            animator.play(static_cast<size_t>(random.range(0.0f, 2.99f)), {.fade = 1});
        tick(0.01f);
        // Each of at most four fades crosses a hundredth of the whole way.
        ASSERT_LE(std::abs(x() - before), 0.0801f) << i;
        farthest = std::max(farthest, std::abs(x()));
    }
    EXPECT_GT(farthest, 0.4f);
    animator.play("high", {.fade = 1});
    tick(1);
    EXPECT_EQ(x(), 1);
    EXPECT_EQ(b.local_position().x, 4);
}

TEST_F(AnimatorTest, BlendsTwoClipsInStep) {
    Animator& animator = add({Clip("walk", {slide_along_x(0, 0, 4, 3)}), Clip("run", {slide_along_x(0, 0, 12, 1)})});
    animator.blend("walk", "run", 0.5f);
    tick(0.5f);
    EXPECT_FLOAT_EQ(x(), 2);
    animator.blend("walk", "run", 1);
    tick(0.25f);
    EXPECT_FLOAT_EQ(x(), 6);
    animator.play("run");
    EXPECT_FLOAT_EQ(x(), 6);
}

TEST_F(AnimatorTest, DrawingBlendsMotionButNotJumps) {
    Animator& animator =
        add({Clip("go", {slide_along_x(0, 0, 8)}),
             Clip("swing", {{.times = {0, 0.5f, 1}, .values = {0, 0, 0, 4, 0, 0, 0, 0, 0}}}),
             Clip("hop", {{0, Animated::Position, Interpolation::Step, {0, 0.5f, 1}, {0, 0, 0, 4, 0, 0, 0, 0, 0}}})});
    animator.play("go");
    tick(0.75f);
    EXPECT_EQ(drawn_x(0.5f), 3);
    tick(0.5f);
    EXPECT_EQ(drawn_x(0), 2);
    tick(0.125f);
    animator.seek(0.75f);
    EXPECT_EQ(drawn_x(0), 6);

    animator.play("swing");
    tick(0.875f);
    tick(0.375f);
    EXPECT_EQ(drawn_x(0.5f), 1.5f) << "a loop whose ends meet is smooth";

    animator.play("hop");
    tick(0.625f);
    EXPECT_EQ(drawn_x(0), 4);
}

TEST_F(AnimatorTest, CopiesPlayOnTheirOwnNodes) {
    add({Clip("go", {slide_along_x(0, 0, 8), slide_along_x(1, 0, 4)})}).play("go");
    b.destroy();
    const Node newcomer = scene.add();
    scene.prototypes().add_copy(top);
    const Node twin = top.clone();
    const Node spawned = scene.spawn("figure");
    top.get<Animator>().set_speed(0);
    spawned.get<Animator>().set_speed(2);
    tick(0.25f);
    EXPECT_EQ(x(), 0);
    EXPECT_EQ(twin.find("a")->local_position().x, 2);
    EXPECT_EQ(spawned.find("a")->local_position().x, 4);
    EXPECT_EQ(newcomer.local_position(), vec3(0));
    EXPECT_EQ(scene.prototypes().find("a")->local_position(), vec3(0));
}

TEST_F(AnimatorTest, GivesTheSameBitsOnAnyNumberOfThreads) {
    const auto run = [](int threads) {
        const ThreadLimit limit(threads);
        Scene crowd;
        const Model model = test::jointed_post();
        for (int i = 0; i < 100; ++i) {
            crowd.add(model).get<Animator>().blend("Bend", "Leave", 0.01f * static_cast<float>(i));
        }
        for (int i = 0; i < 5; ++i) advance_animations(crowd, 0.3f);
        std::vector<mat4> matrices;
        for (const Node elbow : crowd.find_all("elbow")) matrices.push_back(elbow.world_matrix());
        return matrices;
    };
    EXPECT_TRUE(run(1) == run(4));
}

TEST_F(AnimatorTest, MisuseIsAClearError) {
    Animator& animator = add({Clip("Walk", {}), Clip("Run", {})});
    EXPECT_ERROR(top.play("walk"), "no clip called \"walk\"; the clips are \"Walk\", \"Run\"");
    EXPECT_ERROR(a.play("Walk"), "\"a\" is not the top of a model");
    EXPECT_ERROR(animator.play(2), "no clip number 2");
    EXPECT_ERROR(top.play("Run", {.speed = NAN}), "speed");
    EXPECT_ERROR(top.play("Run", {.fade = -1}), "fade");
    EXPECT_ERROR(animator.seek(0), "no clip is playing");
    EXPECT_ERROR(advance_animations(scene, -1), "dt");
    EXPECT_ERROR(add({Clip("far", {slide_along_x(2, 0, 1)})}), "moves node 2");
    Model post = test::jointed_post();
    post.skins[0] = {{0}, {mat4(1)}};
    EXPECT_ERROR(scene.add(post), "needs 2 joints");
    EXPECT_EQ(scene.node_count(), 3u);
    a.attach(animator);
    EXPECT_ERROR(tick(1), "has the Animator of another");
}

} // namespace
} // namespace keel
