#include "cases.hpp"
#include "terrain/agreement.hpp"
#include "terrain/fractal_map.hpp"
#include "terrain/ogre_ground.hpp"
#include "terrain/rays.hpp"

#include <span>

namespace bench {
namespace {

using Grounds = std::vector<std::unique_ptr<GroundDrawing>>;

// For each row, the fastest of OGRE's layouts.
constexpr OgreLayout load_layouts[] = {{257, 65, 129}};
constexpr OgreLayout frame_layouts[] = {{1025, 17, 65}};

GroundMap make_ground_map(int side, const Session& session) {
    return {side, make_fractal_map(side, session.seed())};
}

std::unique_ptr<GroundDrawing> loaded(std::unique_ptr<GroundDrawing> ground, const GroundMap& map) {
    ground->load(map);
    return ground;
}

Runner loading(const std::string& name, GroundDrawing& ground, const GroundMap& map, const keel::View& view) {
    return {name,
            [&] {
                ground.load(map);
                ground.draw(view);
            },
            [&] { ground.unload(); }};
}

void race_ground_load(Session& session, OgreEngine& ogre, const GroundMap& map) {
    const keel::View view = make_flight(map).front();
    const auto keel = loaded(make_keel_ground(), map);
    Grounds peers;
    std::vector<Runner> runners;
    for (const OgreLayout& layout : load_layouts) {
        GroundDrawing& peer = *peers.emplace_back(loaded(ogre.make_ground(layout), map));
        check_same_view(*keel, peer, view);
        runners.push_back(loading("ogre", peer, map, view));
    }
    session.race("terrain/load", loading("keel", *keel, map, view), runners, {.rounds = 3});
}

Runner flying(const std::string& name, GroundDrawing& ground, std::span<const keel::View> flight) {
    return {name, [&ground, flight] {
                for (const keel::View& view : flight) ground.draw(view);
            }};
}

/// Notes the triangles and the share of ground in an average frame.
void note_flight(RaceOptions& options, const std::string& side, GroundDrawing& ground,
                 std::span<const keel::View> flight) {
    const auto frames = double(flight.size());
    options.notes["frames"] = frames;
    for (const keel::View& view : flight) {
        options.notes[side + "_triangles"] += double(ground.draw(view)) / frames;
        options.notes[side + "_cover"] += ground_cover(ground.picture()) / frames;
    }
}

// The driver's threads do nearly all of a frame's work, and Keel's thread limit does not bind them.
RaceOptions flight_options() {
    return {.rounds = 5, .also_one_thread = false};
}

void race_ground_frame(Session& session, OgreEngine& ogre, const GroundMap& map) {
    const std::vector<keel::View> flight = make_flight(map);
    const auto keel = loaded(make_keel_ground(), map);
    Grounds peers;
    std::vector<Runner> runners;
    for (const OgreLayout& layout : frame_layouts) {
        GroundDrawing& peer = *peers.emplace_back(loaded(ogre.make_ground(layout), map));
        for (const keel::View& view : flight) check_same_view(*keel, peer, view);
        runners.push_back(flying("ogre", peer, flight));
    }
    RaceOptions options = flight_options();
    note_flight(options, "keel", *keel, flight);
    note_flight(options, "peer", *peers.front(), flight);
    session.race("terrain/frame", flying("keel", *keel, flight), runners, options);
}

/// The small map is the middle of the large one, so that one flight passes over the same ground on both.
void race_ground_sizes(Session& session) {
    const GroundMap large_map = make_ground_map(8193, session);
    const GroundMap small_map = large_map.central_part(1025);
    const std::vector<keel::View> flight = make_flight(small_map);
    const auto large = loaded(make_keel_ground(), large_map);
    const auto small = loaded(make_keel_ground(), small_map);
    RaceOptions options = flight_options();
    note_flight(options, "keel", *large, flight);
    note_flight(options, "peer", *small, flight);
    session.race("terrain/frame/8193", flying("keel", *large, flight), {flying("keel-1025", *small, flight)}, options);
}

void race_against_ogre(Session& session) {
    const bool load = session.wants("terrain/load");
    // Asking for the row under terrain/frame is not asking for terrain/frame itself.
    const bool frame = session.wants("terrain/frame/4097");
    if (!load && !frame) return;
    const GroundMap map = make_ground_map(4097, session);
    OgreEngine ogre;
    if (load) race_ground_load(session, ogre, map);
    if (frame) race_ground_frame(session, ogre, map);
}

} // namespace

void run_terrain(Session& session) {
    race_terrain_rays(session);
    race_against_ogre(session);
    if (session.wants("terrain/frame/8193")) race_ground_sizes(session);
}

} // namespace bench
