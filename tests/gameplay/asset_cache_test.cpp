#include <keel/gameplay/asset_cache.hpp>

#include "support/errors.hpp"
#include "support/scratch_folder.hpp"

namespace keel::test {
namespace {

TEST(AssetCache, ReadsAFileOnceHoweverItsPathIsSpelt) {
    const ScratchFolder folder;
    save_png(Image(2, 2), folder / "a.png");
    AssetCache cache;
    const Texture first = *cache.texture(folder / "a.png");
    EXPECT_EQ(*cache.texture(folder / "./a.png"), first);
    EXPECT_EQ(cache.texture(folder / "a.png", {.filter = Filter::Nearest})->sampling().filter, Filter::Nearest);

    cache.publish(cache.requested_count());
    cache.forget();
    EXPECT_NE(*cache.texture(folder / "a.png"), first);
}

TEST(AssetCache, LoadsInTheBackgroundAndShowsProgressOnlyWhenPublished) {
    std::promise<void> gate;
    AssetCache cache;
    const Asset<int> quick = cache.load("quick", [](const std::filesystem::path&) { return 1; });
    const Asset<int> slow = cache.load("slow", [open = gate.get_future().share()](const std::filesystem::path&) {
        open.wait();
        return 2;
    });
    EXPECT_EQ(*quick, 1);
    EXPECT_FALSE(quick.is_ready());
    EXPECT_EQ(cache.progress(), 0);

    cache.publish(1);
    EXPECT_TRUE(quick.is_ready());
    EXPECT_EQ(cache.finished_count(), 1u);
    EXPECT_EQ(cache.progress(), 0.5f);

    gate.set_value();
    cache.publish(2);
    EXPECT_EQ(*slow, 2);
    EXPECT_FALSE(cache.is_loading());
    cache.load("next", [](const std::filesystem::path&) { return 3; });
    EXPECT_EQ(cache.progress(), 0);
}

TEST(AssetCache, AFailureIsThrownToTheUserAndTriedAgainLater) {
    const ScratchFolder folder;
    AssetCache cache;
    const Asset<Texture> missing = cache.texture(folder / "late.png");
    cache.publish(1);
    EXPECT_TRUE(missing.is_ready());
    EXPECT_ERROR(missing.get(), "late.png: no such file");

    save_png(Image(3, 1), folder / "late.png");
    EXPECT_EQ(cache.texture(folder / "late.png")->image()->width(), 3);
}

} // namespace
} // namespace keel::test
