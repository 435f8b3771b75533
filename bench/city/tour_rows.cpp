#include "city/census.hpp"
#include "city/rows.hpp"
#include "city/tours.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

namespace bench {
namespace {

/// Goes round a tour with occlusion culling on or off.
class Tourist {
public:
    Tourist(const keel::Scene& scene, const Tour& tour, bool occlusion)
        : scene_(scene), tour_(tour), views_(tour.views), options_{.occlusion = occlusion} {}

    const keel::FrameList& build_next() {
        keel::build_frame_list(scene_, views_.next(), frame_, options_);
        return frame_;
    }

    /// The mean time to build a frame's list, in the quickest of a few rounds.
    double culling_ms() {
        using Clock = std::chrono::steady_clock;
        constexpr int rounds = 7;
        auto least = Clock::duration::max();
        for (int round = 0; round < rounds; ++round) {
            Clock::duration sum{};
            for (size_t i = 0; i < tour_.views.size(); ++i) {
                tour_.tick();
                const auto start = Clock::now();
                build_next();
                sum += Clock::now() - start;
            }
            least = std::min(least, sum);
        }
        return std::chrono::duration<double, std::milli>(least).count() / double(tour_.views.size());
    }

private:
    const keel::Scene& scene_;
    const Tour& tour_;
    Cycle<keel::View> views_;
    keel::CullOptions options_;
    keel::FrameList frame_;
};

std::map<std::string, double> survey_tour(const std::string& row, const keel::Scene& scene, const Tour& tour) {
    constexpr size_t most_counted_views = 16;
    const size_t stride = std::max<size_t>(tour.views.size() / most_counted_views, 1);
    Census census(row, scene);
    Tourist tourist(scene, tour, true);
    for (size_t i = 0; i < tour.views.size(); ++i) {
        tour.tick();
        const keel::DrawList& list = tourist.build_next().views.front().list;
        if (i % stride == 0) census.count(list);
        if (i < 2) census.check_at_4k(list);
    }
    return census.notes();
}

enum class Timed { WholeFrame, CpuOnly };

void race_tour(Session& session, const std::string& row, Tour (*build)(keel::Scene&, unsigned), Timed timed) {
    if (!session.wants(row)) return;
    keel::Scene scene;
    const Tour tour = build(scene, session.seed());
    Tourist on(scene, tour, true);
    Tourist off(scene, tour, false);
    std::map<std::string, double> notes = survey_tour(row, scene, tour);
    notes["culling_on_ms"] = on.culling_ms();
    notes["culling_off_ms"] = off.culling_ms();

    keel::Renderer renderer;
    const auto runner = [&](const std::string& name, Tourist& tourist) {
        const auto draw = [&] {
            renderer.draw(tourist.build_next());
            if (timed == Timed::WholeFrame) renderer.wait();
        };
        const auto prepare = [&] {
            renderer.wait();
            tour.tick();
        };
        return Runner{name, draw, prepare};
    };
    session.race(row, runner("keel", on), {runner("off", off)},
                 {.rounds = 3, .also_one_thread = false, .steps_per_cycle = tour.views.size(), .notes = notes});
}

} // namespace

void race_city_tours(Session& session) {
    race_tour(session, "city/moving", build_moving_city, Timed::WholeFrame);
    race_tour(session, "city/rooms", build_rooms, Timed::WholeFrame);
    race_tour(session, "city/hills", build_hills, Timed::WholeFrame);
    if (std::filesystem::exists(windmill_file())) {
        race_tour(session, "city/town", build_town, Timed::WholeFrame);
    } else if (session.wants("city/town")) {
        fmt::print(stderr, "skipping city/town: there is no {}; set KEEL_TEST_DATA\n", windmill_file().string());
    }
    race_tour(session, "city/open", build_open_field, Timed::CpuOnly);
}

} // namespace bench
