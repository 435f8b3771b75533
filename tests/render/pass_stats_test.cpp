#include "render/stage.hpp"

namespace keel::test {
namespace {

using PassCosts = Stage;

TEST_F(PassCosts, EachPassThatDrawsIsListedAndTimedOnRequest) {
    scene.environment().background.reset();
    scene.add(DirectionalLight{.shadows = false});
    scene.add(box());
    scene.add(quad(), {.color = {1, 1, 1, 0.5f}});
    const FrameStats untimed = draw();
    const Image picture = renderer.screenshot();
    ASSERT_EQ(untimed.passes.size(), 3u);
    EXPECT_EQ(untimed.passes[0].name, "opaque");
    EXPECT_EQ(untimed.passes[0].triangles, 12u);
    EXPECT_GT(untimed.passes[0].cpu_ms, 0);
    EXPECT_EQ(untimed.passes[1].name, "sky");
    EXPECT_EQ(untimed.passes[2].name, "blended");
    EXPECT_EQ(untimed.passes[2].draw_calls, 1u);
    EXPECT_FALSE(renderer.last_stats().passes[0].gpu_ms);

    renderer.time_passes();
    EXPECT_FALSE(draw().passes[0].gpu_ms) << "drawing must not wait for the GPU";
    draw();
    for (const PassStats& pass : draw().passes) EXPECT_GT(pass.gpu_ms.value_or(0), 0) << pass.name;
    EXPECT_EQ(renderer.screenshot(), picture);

    renderer.time_passes(false);
    EXPECT_FALSE(draw().passes[0].gpu_ms);
}

} // namespace
} // namespace keel::test
