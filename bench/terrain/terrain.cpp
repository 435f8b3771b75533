#include "cases.hpp"
#include "terrain/agreement.hpp"
#include "terrain/fractal_map.hpp"
#include "terrain/ogre_ground.hpp"
#include "terrain/rays.hpp"

#include <random>
#include <span>

namespace bench {
namespace {

using Grounds = std::vector<std::unique_ptr<GroundDrawing>>;

// For each row, the fastest layouts found. Each takes seconds to load, so the others are not raced.
constexpr OgreLayout load_layouts[] = {{257, 65, 129}};
// OGRE 1.12.10 fails an assertion when only a part of a page wider than 129 changes.
constexpr OgreLayout sculpt_layouts[] = {{129, 65, 129}, {129, 33, 65}};
constexpr OgreLayout frame_layouts[] = {{513, 33, 65}, {513, 17, 33}};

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

/// From straight above a dab, and just wide enough to hold it.
keel::View view_of_dab(const GroundMap& map, keel::ivec2 sample, int pixels) {
    const keel::vec3 center = map.point(sample);
    return keel::View::looking_at(center + keel::vec3(0, 2 * dab_radius, 1), center, keel::ivec2(pixels),
                                  {.near_plane = 1});
}

/// The picture is tiny, so that drawing costs little beyond handing the change to the GPU.
Runner sculpting(const std::string& name, GroundDrawing& ground, const GroundMap& map,
                 std::span<const keel::ivec2> dabs) {
    return {name, [&ground, &map, dabs, next = size_t{0}]() mutable {
                const keel::ivec2 sample = dabs[next++ % dabs.size()];
                ground.dab(sample);
                ground.draw(view_of_dab(map, sample, 16));
            }};
}

std::vector<keel::ivec2> scatter_dabs(const GroundMap& map, unsigned seed) {
    std::mt19937 random(seed);
    std::uniform_int_distribution inland(2 * dab_radius, map.side - 2 * dab_radius);
    std::vector<keel::ivec2> dabs(256);
    for (keel::ivec2& dab : dabs) dab = {inland(random), inland(random)};
    return dabs;
}

void race_ground_sculpt(Session& session, OgreEngine& ogre, const GroundMap& map) {
    const std::vector<keel::ivec2> dabs = scatter_dabs(map, session.seed());
    const auto keel = loaded(make_keel_ground(), map);
    const keel::View view = view_of_dab(map, dabs[0], 512);
    // Enough of them to change the picture, after a draw so that the GPU holds the old ground.
    const auto pile_up = [&](GroundDrawing& ground) {
        ground.draw(view);
        for (int dab = 0; dab < 32; ++dab) ground.dab(dabs[0]);
    };
    pile_up(*keel);
    Grounds peers;
    std::vector<Runner> runners;
    for (const OgreLayout& layout : sculpt_layouts) {
        GroundDrawing& peer = *peers.emplace_back(loaded(ogre.make_ground(layout), map));
        pile_up(peer);
        check_same_heights(*keel, peer, dabs[0]);
        check_same_view(*keel, peer, view);
        runners.push_back(sculpting("ogre", peer, map, dabs));
    }
    session.race("terrain/sculpt", sculpting("keel", *keel, map, dabs), runners,
                 {.rounds = 5, .seconds_per_turn = 0.2});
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
    return {.rounds = 3, .also_one_thread = false};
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
    const bool sculpt = session.wants("terrain/sculpt");
    // Asking for the row under terrain/frame is not asking for terrain/frame itself.
    const bool frame = session.wants("terrain/frame/4097");
    if (!load && !sculpt && !frame) return;
    const GroundMap map = make_ground_map(4097, session);
    OgreEngine ogre;
    if (load) race_ground_load(session, ogre, map);
    if (sculpt) race_ground_sculpt(session, ogre, map);
    if (frame) race_ground_frame(session, ogre, map);
}

} // namespace

void run_terrain(Session& session) {
    race_terrain_rays(session);
    race_against_ogre(session);
    if (session.wants("terrain/frame/8193")) race_ground_sizes(session);
}

} // namespace bench
