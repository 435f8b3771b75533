#include "feature.hpp"

#include <fmt/core.h>
#include <CLI/CLI.hpp>

#include <algorithm>
#include <chrono>
#include <random>

namespace sweep {
namespace {

using Clock = std::chrono::steady_clock;

constexpr size_t larger_by = 10;

class ScratchFolder {
public:
    ScratchFolder() { std::filesystem::create_directories(path); }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }

    const std::filesystem::path path =
        std::filesystem::temp_directory_path() / fmt::format("keel-sweep-{:08x}", std::random_device()());
};

struct Timing {
    const Feature* feature;
    double usual_ms;
    double larger_ms;

    double share_of_patience() const { return larger_ms / static_cast<double>(feature->patience); }
};

/// The median of the steps that fit in a tenth of a second. Only a step that is a wait in itself runs just once.
double median_step(const Feature& feature, size_t size, unsigned seed) {
    constexpr size_t fewest_steps = 3;
    constexpr auto enough = std::chrono::milliseconds(100);
    constexpr auto too_long = std::chrono::seconds(1);

    const ScratchFolder folder;
    const Job job = feature.make({size, seed, folder.path});
    std::vector<double> times;
    const auto first = Clock::now();
    while (Clock::now() - first < (times.size() < fewest_steps ? too_long : enough) || times.empty()) {
        if (job.prepare) job.prepare();
        const auto start = Clock::now();
        job.step();
        times.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    }
    std::ranges::sort(times);
    return times[(times.size() - 1) / 2];
}

void print_worst_first(std::vector<Timing> timings) {
    std::ranges::stable_sort(timings, std::greater(), &Timing::share_of_patience);
    fmt::print("| Feature | Usual size | ms | At ten times | Growth | Patience | Share |\n");
    fmt::print("| --- | --- | --- | --- | --- | --- | --- |\n");
    for (const Timing& timing : timings) {
        const Feature& feature = *timing.feature;
        fmt::print("| `{}` | {} {} | {:.2f} | {:.2f} | {:.1f} | {} | {:.2f} |\n", feature.name, feature.usual,
                   feature.unit, timing.usual_ms, timing.larger_ms, timing.larger_ms / timing.usual_ms,
                   static_cast<int>(feature.patience), timing.share_of_patience());
    }
}

int run(int argc, char** argv) {
    CLI::App command("Times each feature at its usual size and at ten times that, and lists the worst first.",
                     "keel-sweep");
    std::vector<std::string> prefixes{""};
    unsigned seed = 1;
    command.add_option("prefix", prefixes, "How the features' names begin, such as library/scene; all by default");
    command.add_option("--seed", seed, "Seeds the input");
    try {
        command.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return command.exit(error) == 0 ? 0 : 2;
    }

    Features features;
    add_simulation_features(features);
    add_content_features(features);
    add_tool_features(features);

    std::vector<Timing> timings;
    for (const Feature& feature : features) {
        const auto begins_name = [&](const std::string& prefix) { return feature.name.starts_with(prefix); };
        if (std::ranges::none_of(prefixes, begins_name)) continue;
        fmt::print(stderr, "timing {}\n", feature.name);
        timings.push_back({&feature, median_step(feature, feature.usual, seed),
                           median_step(feature, feature.usual * larger_by, seed)});
    }
    if (timings.empty()) {
        fmt::print(stderr, "keel-sweep: no feature's name begins that way; try library, command or editor\n");
        return 2;
    }
    print_worst_first(std::move(timings));
    return 0;
}

} // namespace

void require(bool holds, const char* what) {
    if (!holds) throw std::runtime_error(fmt::format("the step failed its check: {}", what));
}

} // namespace sweep

int main(int argc, char** argv) {
    try {
        return sweep::run(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "keel-sweep: %s\n", error.what());
        return 1;
    }
}
