#include <keel/render/renderer.hpp>
#include <keel/scene/scene.hpp>

#include "city/osg_city.hpp"
#include "city/rows.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace bench {
namespace {

/// The share of pixels that differ by more than rounding.
double share_unlike(const keel::Image& ours, const keel::Image& theirs) {
    constexpr int rounding = 3;
    size_t unlike = 0;
    for (size_t i = 0; i < ours.pixels().size(); ++i) {
        const keel::Pixel a = ours.pixels()[i];
        const keel::Pixel b = theirs.pixels()[i];
        unlike += std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) > rounding;
    }
    return double(unlike) / double(ours.pixels().size());
}

class FrameRace {
public:
    explicit FrameRace(const CityWorkload& workload) : osg_(workload, layouts_) { add_city(scene_, workload); }

    void run(Session& session, const std::string& row, const std::vector<keel::View>& views) {
        if (!session.wants(row)) return;
        constexpr size_t views_per_check = 8;
        for (size_t i = 0; i < views.size(); i += views_per_check) check_same_picture(row, views[i]);

        std::vector<Runner> peers;
        peers.reserve(layouts_.size());
        for (size_t layout = 0; layout < layouts_.size(); ++layout) {
            // Only the plain layouts draw the right picture straight after a jump cut.
            peers.push_back({layouts_[layout].has_queries() ? "osg" : "osg-cut", [this] { osg_.draw(); },
                             [this, layout, cycle = Cycle(views)]() mutable { osg_.prepare(layout, cycle.next()); }});
        }
        session.race(row, {"keel", [this, cycle = Cycle(views)]() mutable { draw(cycle.next()); }}, peers,
                     {.rounds = 3, .seconds_per_turn = 0.5, .steps_per_cycle = views.size()});
    }

private:
    void draw(const keel::View& view) {
        keel::build_frame_list(scene_, view, frame_);
        renderer_.draw(frame_);
        renderer_.wait();
    }

    void check_same_picture(const std::string& row, const keel::View& view) {
        // Edges round differently, and OpenGL's usual depth buffer is coarse in the distance.
        constexpr double allowed_share = 0.001;
        draw(view);
        const keel::Image ours = renderer_.screenshot();
        for (size_t layout = 0; layout < layouts_.size(); ++layout) {
            osg_.prepare(layout, view);
            osg_.draw();
            const double unlike = share_unlike(ours, osg_.picture());
            if (unlike <= allowed_share) continue;
            throw std::runtime_error(fmt::format(
                "{}: OpenSceneGraph's layout {} differs from Keel in {:.4f} of the pixels", row, layout, unlike));
        }
    }

    keel::Scene scene_;
    keel::FrameList frame_;
    keel::Renderer renderer_{{.antialiasing = false}}; // Already so on a software driver.
    std::vector<OsgCityLayout> layouts_{{.merged = false},
                                        {.merged = true},
                                        {.merged = true, .prop_queries = {2}},
                                        {.merged = true, .prop_queries = {2, 8}, .building_queries = {8}}};
    OsgCity osg_;
};

} // namespace

void race_city_frames(Session& session) {
    if (!session.wants("city/frame")) return;
    const CityWorkload workload = make_city_workload(session.seed());
    FrameRace race(workload);
    race.run(session, "city/frame/street", workload.street_views);
    race.run(session, "city/frame/roof", workload.roof_views);
}

} // namespace bench
