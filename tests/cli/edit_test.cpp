#include <keel/core/files.hpp>
#include <keel/level/level_file.hpp>
#include <keel/terrain/terrain.hpp>

#include "support/virtual_display.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <sys/wait.h>

namespace keel::test {
namespace {

// Places in a window of 1000 x 600.
constexpr ivec2 view_centre(461, 316);
constexpr ivec2 first_asset(80, 428);
constexpr ivec2 add_menu(116, 10);
constexpr ivec2 point_light_item(140, 206);

constexpr std::string_view centred_cube =
    "v -1 -1 -1\nv 1 -1 -1\nv 1 1 -1\nv -1 1 -1\nv -1 -1 1\nv 1 -1 1\nv 1 1 1\n"
    "v -1 1 1\nf 4 3 2 1\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n";

/// The real `keel edit`, worked with the mouse and keyboard. It takes events in order, so only files are waited for.
class EditorWindow : public ::testing::Test {
protected:
    void SetUp() override { write_file(folder / "crate.obj", centred_cube); }
    void TearDown() override {
        if (program_) kill();
    }

    /// `prelude` is for the shell that then becomes the editor.
    void open(std::string_view prelude = "") {
        const std::string command = fmt::format(R"(echo $$ >"{}"; {} exec "{}" edit "{}" --size 1000x600)",
                                                to_utf8(folder / "pid"), prelude, KEEL_PROGRAM, to_utf8(level));
        program_ = popen(command.c_str(), "r");
        display.xdotool("search --sync --onlyvisible --name 'harbour.json - Keel' windowmove %1 0 0 windowfocus %1");
        move_to(view_centre);
    }
    int wait_for_exit() { return pclose(std::exchange(program_, nullptr)); }
    void kill() {
        EXPECT_EQ(std::system(fmt::format(R"sh(kill -KILL $(cat "{}"))sh", to_utf8(folder / "pid")).c_str()), 0);
        wait_for_exit();
    }

    void keys(const std::string& names) const { display.xdotool("key " + names); }
    void move_to(ivec2 pixel) const { display.xdotool(fmt::format("mousemove {} {}", pixel.x, pixel.y)); }
    void click(ivec2 pixel) const { display.xdotool(fmt::format("mousemove {} {} click 1", pixel.x, pixel.y)); }
    void drag(ivec2 from, ivec2 to) const {
        const ivec2 half_way = (from + to) / 2;
        display.xdotool(fmt::format("mousemove {} {} mousedown 1 mousemove {} {} mousemove {} {} mouseup 1", from.x,
                                    from.y, half_way.x, half_way.y, to.x, to.y));
    }

    static void wait_for(const std::filesystem::path& file, std::filesystem::file_time_type later_than = {}) {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
        const bool any_time = later_than == std::filesystem::file_time_type();
        while (!exists(file) || (!any_time && last_write_time(file) <= later_than)) {
            if (std::chrono::steady_clock::now() > deadline)
                throw std::runtime_error("never written: " + to_utf8(file));
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
    }
    std::vector<uint8_t> save() const {
        const auto before = exists(level) ? last_write_time(level) : std::filesystem::file_time_type();
        keys("ctrl+s");
        wait_for(level, before);
        return read_file(level);
    }
    std::unique_ptr<Scene> saved_scene() const {
        auto scene = std::make_unique<Scene>();
        load_level(*scene, level);
        return scene;
    }

    VirtualDisplay display;
    ScratchFolder folder;
    const std::filesystem::path level = folder / "harbour.json";

private:
    std::FILE* program_ = nullptr;
};

/// How many of the terrain's samples `differs` holds for, given a sample's X and Z.
int count_ground(const Terrain& terrain, const std::function<bool(float, float)>& differs) {
    const Box bounds = terrain.bounds();
    int count = 0;
    for (int row = 0; row < terrain.samples().y; ++row) {
        for (int column = 0; column < terrain.samples().x; ++column) {
            const vec2 offset = vec2(column, row) * terrain.cell_size();
            count += differs(bounds.min.x + offset.x, bounds.min.z + offset.y) ? 1 : 0;
        }
    }
    return count;
}

TEST_F(EditorWindow, BuildsALevelByHandUndoesItAllAndFindsItAgain) {
    constexpr int earth_layer = 4;
    open();
    const std::vector<uint8_t> empty = save();
    keys("ctrl+t Return");
    save();
    const Terrain untouched = saved_scene()->find("Terrain")->get<Terrain>();

    keys("b");
    drag(view_centre, view_centre + ivec2(30, 0));
    keys("n");
    drag(view_centre + ivec2(0, 20), view_centre + ivec2(-30, 20));
    keys("w");
    drag(first_asset, view_centre + ivec2(0, 30));
    save();
    const vec3 placed = saved_scene()->find("crate")->world_position();

    keys("f KP_End");
    drag(view_centre + ivec2(60, 0), view_centre + ivec2(140, 25));
    click(add_menu);
    click(point_light_item);
    const std::vector<uint8_t> built = save();

    const std::unique_ptr<Scene> scene = saved_scene();
    const Terrain& ground = scene->find("Terrain")->get<Terrain>();
    EXPECT_GT(
        count_ground(ground, [&](float x, float z) { return ground.height_at(x, z) > untouched.height_at(x, z); }),
        100);
    EXPECT_EQ(
        count_ground(ground, [&](float x, float z) { return ground.height_at(x, z) < untouched.height_at(x, z); }), 0);
    EXPECT_GT(count_ground(ground, [&](float x, float z) { return ground.paint_at(x, z, earth_layer) > 0; }), 50);
    EXPECT_NEAR(placed.y, *ground.height_at(placed.x, placed.z) + 1, 0.01f);
    const vec3 moved = scene->find("crate")->world_position() - placed;
    EXPECT_GT(moved.x, 0.2f);
    EXPECT_EQ(vec2(moved.y, moved.z), vec2(0));
    ASSERT_TRUE(scene->find("Point light"));
    EXPECT_TRUE(scene->find("Point light")->try_get<PointLight>());

    keys("--repeat 6 ctrl+z");
    EXPECT_EQ(save(), empty);
    keys("--repeat 6 ctrl+shift+z");
    EXPECT_EQ(save(), built);
    keys("ctrl+q");
    EXPECT_EQ(wait_for_exit(), 0);

    open();
    keys("ctrl+a h h");
    EXPECT_EQ(save(), built);
}

TEST_F(EditorWindow, WorkOutlivesAKillWhilePlayingAndClosingAsksToSaveIt) {
    open();
    click(add_menu);
    click(point_light_item);
    keys("F5");
    wait_for(folder / "harbour.json.recovery");
    kill();
    ASSERT_FALSE(exists(level));

    open();
    keys("Return ctrl+q Return");
    EXPECT_EQ(wait_for_exit(), 0);
    EXPECT_TRUE(saved_scene()->find("Point light"));
    EXPECT_FALSE(exists(folder / "harbour.json.recovery"));
}

struct GpuMishap {
    const char* name;
    const char* order; ///< See support/failing_vulkan.hpp.
    const char* message;
};

std::ostream& operator<<(std::ostream& stream, const GpuMishap& mishap) {
    return stream << mishap.name;
}

class EditorOnFailingGpu : public EditorWindow, public ::testing::WithParamInterface<GpuMishap> {};

TEST_P(EditorOnFailingGpu, KeepsUnsavedWorkAndEndsWithOneError) {
    // The loader splits its list at spaces, so the library is named without its folder.
    const std::filesystem::path library = KEEL_FAILING_VULKAN;
    open(fmt::format(R"(exec 2>"{}"; export LD_LIBRARY_PATH="{}:$LD_LIBRARY_PATH" LD_PRELOAD="{}:$LD_PRELOAD" )"
                     R"(KEEL_FAIL="{}" KEEL_FAIL_WITH_FILE="{}";)",
                     to_utf8(folder / "errors"), to_utf8(library.parent_path()), to_utf8(library.filename()),
                     GetParam().order, to_utf8(folder / "now")));
    click(add_menu);
    click(point_light_item);
    display.xdotool("search --sync --name '^[*]harbour.json' >/dev/null");
    ASSERT_FALSE(exists(folder / "harbour.json.recovery"));
    write_file(folder / "now", "");

    const int status = wait_for_exit();
    EXPECT_TRUE(WIFEXITED(status) && WEXITSTATUS(status) == 1) << status;
    const std::vector<uint8_t> errors = read_file(folder / "errors");
    // A sanitizer's remarks start with "==". What it finds changes the status.
    const std::string lines =
        fmt::format("[^\n]*unsaved work was kept[^\n]*\n[^\n]*{}[^\n]*\n(==[^\n]*\n)*", GetParam().message);
    EXPECT_THAT(std::string(errors.begin(), errors.end()), ::testing::MatchesRegex(lines));
    Scene recovered;
    load_level(recovered, folder / "harbour.json.recovery");
    EXPECT_TRUE(recovered.find("Point light"));
}

INSTANTIATE_TEST_SUITE_P(Failures, EditorOnFailingGpu,
                         ::testing::Values(GpuMishap{"LostDevice", "vkQueueSubmit2 -4", "the GPU was lost"},
                                           GpuMishap{"NoMemory", "vkBeginCommandBuffer -2 1", "GPU is out of memory"}),
                         ::testing::PrintToStringParamName());

} // namespace
} // namespace keel::test
