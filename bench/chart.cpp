#include "chart.hpp"

#include <keel/render/renderer.hpp>
#include <keel/scene/painter.hpp>
#include <keel/scene/scene.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace bench {
namespace {

/// The least ratio that a row should reach against a peer. `rows` is how their names begin.
struct Target {
    std::string_view rows;
    std::string_view peer;
    double ratio;
};

constexpr Target chart_targets[] = {{"fleet/all", "hand", 2},
                                    {"fleet/few", "hand", 2},
                                    {"fleet/deep", "hand", 2},
                                    {"fleet/churn", "osg", 10},
                                    {"city/cull/street", "flat", 3.9},
                                    {"city/cull/roof", "flat", 1.25},
                                    {"city/frame", "osg", 2},
                                    {"city/rays", "embree", 1.2},
                                    {"sprites", "sdl", 2},
                                    {"terrain", "embree", 2},
                                    {"terrain", "ogre", 2},
                                    {"terrain", "keel-1025", 1 / 1.3},
                                    {"models/load", "assimp", 2},
                                    {"models/pose", "ogre", 2},
                                    {"levels", "osg", 2}};

struct Bar {
    const Result* result;
    double target;
};

std::vector<Bar> bars_of(std::span<const Result> results) {
    std::vector<Bar> bars;
    for (const Result& result : results) {
        if (result.row.ends_with("/1t") || result.row.ends_with("/scattered")) continue;
        for (const Target& target : chart_targets) {
            if (result.row.starts_with(target.rows) && result.peer == target.peer)
                bars.push_back({&result, target.ratio});
        }
    }
    return bars;
}

class Chart {
public:
    static keel::ivec2 size_for(size_t bars) { return {960, top + row_height * (static_cast<float>(bars) + 0.5f)}; }

    Chart(keel::Painter& painter, size_t bars) : painter_(painter) {
        write("How many times as fast as the peer", {margin, 26}, keel::Anchor::Left, 22);
        write("A black mark is the target, and an orange bar misses it.", {margin, 54}, keel::Anchor::Left);
        const auto bottom = static_cast<float>(size_for(bars).y) - row_height / 2;
        for (const double ratio : {0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0}) {
            const float x = place_of(ratio);
            painter_.line({x, top}, {x, bottom}, {.color = ratio == 1 ? ink_ : keel::rgb(0xdddddd), .width = 1});
            write(fmt::format("{}x", ratio), {x, top - row_height / 2}, keel::Anchor::Center);
        }
    }

    void add(const Bar& bar) {
        constexpr float half_bar = 7;
        constexpr float half_mark = 10;
        const double ratio = bar.result->peer_ms / bar.result->keel_ms;
        const float y = top + row_height * (static_cast<float>(rows_++) + 0.5f);
        write(bar.result->row, {margin, y}, keel::Anchor::Left);
        write(bar.result->peer, {peer_column, y}, keel::Anchor::Left);
        write(fmt::format("{:.{}f}x", ratio, ratio < 10 ? 2 : 0), {plot_left - margin, y}, keel::Anchor::Right);
        painter_.rect({{place_of(1), y - half_bar}, {place_of(ratio), y + half_bar}},
                      {.color = keel::rgb(ratio < bar.target ? 0xe8892b : 0x2b74b8)});
        painter_.line({place_of(bar.target), y - half_mark}, {place_of(bar.target), y + half_mark},
                      {.color = ink_, .width = 3});
    }

private:
    static constexpr float margin = 20;
    static constexpr float top = 100;
    static constexpr float row_height = 24;
    static constexpr float peer_column = 205;
    static constexpr float plot_left = 370;
    static constexpr float plot_width = 555;

    static float place_of(double ratio) {
        constexpr double least = 0.5;
        constexpr double most = 100;
        const double share = std::log(std::clamp(ratio, least, most) / least) / std::log(most / least);
        return std::round(plot_left + plot_width * static_cast<float>(share));
    }

    void write(std::string_view text, keel::vec2 place, keel::Anchor anchor, float size = 15) {
        painter_.text(text, place, {.color = ink_, .size = size, .anchor = anchor});
    }

    keel::Painter& painter_;
    keel::Color ink_ = keel::rgb(0x202428);
    size_t rows_ = 0;
};

} // namespace

keel::Image draw_chart(std::span<const Result> results) {
    const std::vector<Bar> bars = bars_of(results);
    if (bars.empty()) throw std::runtime_error("none of these rows has a target to chart");
    keel::Scene scene;
    scene.environment().background = keel::Color{1, 1, 1};
    Chart chart(scene.hud(), bars.size());
    for (const Bar& bar : bars) chart.add(bar);
    return keel::Renderer().render(scene, keel::View(keel::mat4(1), {}, Chart::size_for(bars.size())));
}

} // namespace bench
