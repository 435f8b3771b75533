#include <keel/core/files.hpp>
#include <keel/scene/painter.hpp>

#include "app_fixture.hpp"
#include "support/scratch_folder.hpp"

namespace keel::test {
namespace {

class AppReload : public AppTest {
protected:
    /// The last frame of a headless run that shows a red file all over, which `change` writes after the first frame.
    Image after_saving(std::optional<bool> reload, const auto& change) {
        const std::filesystem::path file = folder / "paint.png";
        save_png(Image(1, 1, {255, 0, 0}), file);
        App app = app_with({"--headless", "--frames", "3", "--screenshot", to_utf8(folder / "last.png")},
                           {.size = {160, 240}, .reload_files = reload});
        const Texture texture = load_texture(file);
        app.run([&](float) {
            app.hud().image(texture, {{0, 0}, {160, 240}});
            app.screenshot();
            if (app.ticks() == 0) change(file);
        });
        return load_image(folder / "last.png");
    }

    ScratchFolder folder;
};

TEST_F(AppReload, AHeadlessRunReloadsOnlyIfAsked) {
    const auto make_green = [](const std::filesystem::path& file) { save_png(Image(64, 64, {0, 255, 0}), file); };
    EXPECT_EQ(after_saving(std::nullopt, make_green).at(0, 0), (Pixel{255, 0, 0}));
    EXPECT_EQ(after_saving(true, make_green).at(0, 0), (Pixel{0, 255, 0}));
}

TEST_F(AppReload, ABrokenFileIsShownOverItsLastGoodPixels) {
    const Image picture = after_saving(true, [](const std::filesystem::path& file) { write_file(file, "cut"); });
    EXPECT_EQ(picture.at(0, 0), (Pixel{255, 0, 0}));
    EXPECT_EQ(picture.at(0, 239), (Pixel{0x8c, 0x14, 0x14}));
}

} // namespace
} // namespace keel::test
