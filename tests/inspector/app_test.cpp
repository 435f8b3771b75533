#include <keel/app/app.hpp>
#include <keel/inspector/inspector.hpp>

#include "support/rendering.hpp"
#include "support/scratch_folder.hpp"

namespace keel::test {
namespace {

TEST(InspectorInApp, ShowsInAHeadlessScreenshotAndLeavesTheMiddleAlone) {
    const ScratchFolder folder;
    const std::string file = (folder / "frame.png").string();
    const std::array arguments{"game", "--headless", "--screenshot", file.c_str()};
    App app(static_cast<int>(arguments.size()), arguments.data());
    app.run();
    const Image plain = load_image(file);

    Color swatch = rgb(0xc08040);
    app.inspector().show().add_panel("Mine", [&](Panel& panel) { panel.color("Swatch", swatch); });
    app.run();
    const Image with_panels = load_image(file);
    EXPECT_TRUE(pixel_near(with_panels.at(1256, 44), {0xc0, 0x80, 0x40}));
    EXPECT_EQ(center_of(with_panels), center_of(plain));
}

TEST(InspectorInApp, AHeadlessScreenshotIsTheSameInEveryRun) {
    const ScratchFolder folder;
    const std::string file = (folder / "frame.png").string();
    const auto screenshot = [&] {
        const std::array arguments{"game", "--headless", "--screenshot", file.c_str()};
        App app(static_cast<int>(arguments.size()), arguments.data());
        app.inspector().show();
        app.run();
        return load_image(file);
    };
    EXPECT_EQ(screenshot(), screenshot());
}

} // namespace
} // namespace keel::test
