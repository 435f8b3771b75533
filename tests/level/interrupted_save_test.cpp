#include <keel/core/parallel.hpp>

#include "stored_resources.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <ctime>

namespace keel::test::stored {
namespace {

/// While it exists, no file can grow past a size.
class FileSizeLimit {
public:
    explicit FileSizeLimit(size_t bytes) : old_handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &old_limit_);
        const rlimit limit{bytes, old_limit_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FileSizeLimit() {
        setrlimit(RLIMIT_FSIZE, &old_limit_);
        std::signal(SIGXFSZ, old_handler_);
    }

private:
    void (*old_handler_)(int);
    rlimit old_limit_{};
};

/// Two levels that have no bulk file in common. The first is on the disk.
class InterruptedSave : public LevelFolder {
protected:
    static constexpr size_t files_in_level = 5;

    InterruptedSave() {
        for (Scene& level : levels) {
            Terrain terrain = rough_terrain(random, {33, 33});
            terrain.dab({.tool = BrushTool::Paint}, random.point_in(terrain.bounds()));
            level.add(terrain);
            level.add(scattered_mesh(random, 50), {.texture = Texture(speckled_image(random, 8, 8))});
        }
        save_level(levels[0], path);
    }

    /// Which of the two the disk holds, in every part. Nothing if it is neither.
    std::optional<size_t> level_on_disk() const {
        Scene opened;
        const std::vector<Node> read = load_level(opened, path);
        for (size_t index = 0; index < levels.size(); ++index) {
            const std::vector<Node> made = levels[index].top_nodes();
            if (is_same_ground(read.at(0).get<Terrain>(), made[0].get<Terrain>()) &&
                read.at(1).mesh() == made[1].mesh() &&
                *read[1].material().texture.image() == *made[1].material().texture.image()) {
                return index;
            }
        }
        return std::nullopt;
    }

    /// Saves in a child process, which the system kills after a delay. False if the save ended first.
    bool is_killed_saving(const Scene& level, std::chrono::duration<double> delay) const {
        const pid_t child = fork();
        if (child == 0) {
            constexpr int64_t billion = 1'000'000'000;
            const int64_t nanoseconds = 1 + std::chrono::duration_cast<std::chrono::nanoseconds>(delay).count();
            const itimerspec once{{}, {nanoseconds / billion, nanoseconds % billion}};
            sigevent killing{};
            killing.sigev_notify = SIGEV_SIGNAL;
            killing.sigev_signo = SIGKILL;
            timer_t timer{};
            if (timer_create(CLOCK_MONOTONIC, &killing, &timer) != 0) _exit(2);
            timer_settime(timer, 0, &once, nullptr);
            _exit(error_from([&] { save_level(level, path); }) == "(no error)" ? 0 : 1);
        }
        int status = 0;
        EXPECT_TRUE(child > 0 && waitpid(child, &status, 0) == child);
        const bool is_killed = WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
        EXPECT_TRUE(is_killed || status == 0) << status;
        return is_killed;
    }

    std::string error_saving_within(size_t bytes) const {
        const FileSizeLimit limit(bytes);
        return error_from([&] { save_level(levels[1], path); });
    }

    // A forked child has none of its parent's other threads.
    ThreadLimit one_thread{1};
    std::array<Scene, 2> levels;
};

/// How many kills were seen to fall in each part of a save.
struct KillCounts {
    int all = 0;
    int before_any_file = 0;
    int within_a_file = 0;
    int between_files = 0;
    int after_commit = 0;

    void add(const Files& before, const Files& after, bool is_committed) {
        const auto is_partial = [](const auto& file) { return file.first.ends_with(".partial"); };
        ++all;
        if (is_committed) {
            ++after_commit;
        } else if (files_added(before, after) == 0) {
            ++before_any_file;
        } else {
            ++(std::ranges::any_of(after, is_partial) ? within_a_file : between_files);
        }
    }

    bool is_enough() const {
        return all >= 200 && std::min({before_any_file, within_a_file, between_files, after_commit}) >= 3;
    }
};

TEST_F(InterruptedSave, KilledAtTwoHundredMomentsItLeavesTheOldLevelOrTheNew) {
    constexpr int most_tries = 3000;
    constexpr double golden_share = 0.6180339887;
    std::chrono::duration<double> span = std::chrono::milliseconds(2);
    KillCounts kills;
    size_t current = 0;
    for (int attempt = 0; attempt < most_tries && !kills.is_enough(); ++attempt) {
        const Files before = files_under(folder.path());
        const bool is_killed = is_killed_saving(levels[1 - current], span * std::fmod(attempt * golden_share, 1.0));
        const std::optional<size_t> found = level_on_disk();
        ASSERT_TRUE(found) << attempt;
        ASSERT_TRUE(is_killed || *found != current);
        if (is_killed) kills.add(before, files_under(folder.path()), *found != current);
        current = *found;
        // The span settles where one save in seven outlasts it, however fast the machine is.
        span *= is_killed ? 1.02 : 0.88;
        // Some saves start among what others left, and some from a tidy folder.
        if (attempt % 2 == 0) continue;
        save_level(levels[current], path);
        ASSERT_EQ(files_under(folder.path()).size(), files_in_level) << attempt;
    }
    const std::string counts = ::testing::PrintToString(
        std::vector{kills.all, kills.before_any_file, kills.within_a_file, kills.between_files, kills.after_commit});
    RecordProperty("kills", counts);
    EXPECT_TRUE(kills.is_enough()) << counts;
}

TEST_F(InterruptedSave, AFullDiskAtAnyFileLeavesTheOldLevelAndNothingHalfWritten) {
    const ScratchFolder elsewhere;
    save_level(levels[1], elsewhere / "harbour.json");
    const Files wanted = files_under(elsewhere.path());
    ASSERT_EQ(wanted.size(), files_in_level);
    const Files before = files_under(folder.path());

    for (const auto& [name, content] : wanted) {
        EXPECT_THAT(error_saving_within(content.size() - 1), ::testing::HasSubstr("cannot be written"));
        EXPECT_TRUE(files_under(folder.path()) == before) << name;

        // With the other bulk files in place, this one is the first to be written.
        for (const auto& [other, bytes] : wanted) {
            if (other != name && other != "harbour.json") write_file(folder / other, bytes);
        }
        EXPECT_THAT(error_saving_within(content.size() / 2), ::testing::HasSubstr(name + ": cannot be written"));
        EXPECT_EQ(level_on_disk(), 0U) << name;
        save_level(levels[0], path);
    }
    save_level(levels[1], path);
    EXPECT_TRUE(files_under(folder.path()) == wanted);
}

} // namespace
} // namespace keel::test::stored
