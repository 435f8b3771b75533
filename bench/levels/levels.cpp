#include <keel/assets/primitives.hpp>
#include <keel/level/level_file.hpp>

#include "cases.hpp"
#include "levels/osg_level.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <random>

namespace bench {
namespace {

namespace fs = std::filesystem;

struct LevelFolder {
    LevelFolder() { fs::create_directory(path); }
    ~LevelFolder() {
        std::error_code ignored;
        fs::remove_all(path, ignored);
    }

    fs::path path = fs::temp_directory_path() / fmt::format("keel-bench-{:08x}", std::random_device()());
    fs::path level = path / "fleet.json";
};

std::vector<NamedShip> named_ships(size_t nodes, unsigned seed) {
    const FleetWorkload workload = make_fleet_workload(FleetActivity::FewMove, nodes, seed);
    std::vector<NamedShip> ships;
    for (const ShipMove& start : workload.ships) {
        NamedShip ship{{{fmt::format("ship {}", ships.size()), workload.parts[0]},
                        {fmt::format("turret {}", ships.size()), workload.parts[1]},
                        {fmt::format("gun {}", ships.size()), workload.parts[2]}}};
        ship[0].pose.position = start.position;
        ship[0].pose.rotation = start.rotation;
        ship[1].pose.rotation = start.turret_rotation;
        ships.push_back(std::move(ship));
    }
    return ships;
}

void add_named_ships(keel::Scene& scene, const std::vector<NamedShip>& ships) {
    const keel::Mesh box = keel::box();
    for (const NamedShip& ship : ships) {
        keel::Node last;
        for (const auto& [name, pose] : ship) {
            last = (last ? last.add(box) : scene.add(box)).set_name(name).set_local_transform(pose);
        }
    }
}

void list_parts(const std::vector<keel::Node>& nodes, std::vector<LoadedPart>& parts) {
    for (const keel::Node node : nodes) {
        parts.push_back({node.name(), node.world_matrix(), node.mesh().triangle_count()});
        list_parts(node.children(), parts);
    }
}

std::vector<LoadedPart> parts_of(const keel::Scene& scene) {
    std::vector<LoadedPart> parts;
    list_parts(scene.top_nodes(), parts);
    return parts;
}

void require_same_parts(const char* who, const std::vector<LoadedPart>& loaded, const std::vector<LoadedPart>& built,
                        float tolerance) {
    const auto agree = [&](const LoadedPart& one, const LoadedPart& other) {
        float error = 0;
        for (int column = 0; column < 4; ++column) error += glm::distance(one.world[column], other.world[column]);
        return one.name == other.name && one.triangles == other.triangles && error <= tolerance;
    };
    if (!std::ranges::equal(loaded, built, agree)) {
        throw std::runtime_error(fmt::format("levels: {} did not load what it saved", who));
    }
}

double least_ms(const Runner& runner) {
    constexpr int tries = 3;
    double least = std::numeric_limits<double>::infinity();
    for (int i = 0; i < tries; ++i) {
        if (runner.prepare) runner.prepare();
        const auto start = std::chrono::steady_clock::now();
        runner.step();
        const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
        least = std::min(least, taken.count());
    }
    return least;
}

/// A fleet in Keel, and the two things that are timed on it.
struct KeelLevel {
    explicit KeelLevel(const std::vector<NamedShip>& ships) {
        add_named_ships(built, ships);
        save.step();
    }

    LevelFolder folder;
    keel::Scene built;
    std::unique_ptr<keel::Scene> loaded;
    Runner save{"keel", [this] { keel::save_level(built, folder.level); }};
    Runner load{"keel", [this] { keel::load_level(*loaded, folder.level); },
                [this] { loaded = std::make_unique<keel::Scene>(); }};
};

} // namespace

void run_levels(Session& session) {
    constexpr size_t node_count = 100'000;
    // OpenSceneGraph's text keeps six digits, of positions up to a kilometre out.
    constexpr float osg_tolerance = 0.05f;
    const std::vector<NamedShip> ships = named_ships(node_count, session.seed());
    KeelLevel level(ships);
    const std::vector<LoadedPart> built = parts_of(level.built);
    level.load.prepare();
    level.load.step();
    require_same_parts("keel", parts_of(*level.loaded), built, 0);

    OsgLevel by_matrix(ships, OsgPose::Matrix, level.folder.path / "matrices.osgt");
    OsgLevel by_parts(ships, OsgPose::PositionAttitude, level.folder.path / "poses.osgt");
    std::vector<Runner> savers;
    std::vector<Runner> loaders;
    for (OsgLevel* peer : {&by_matrix, &by_parts}) {
        peer->save();
        peer->load();
        require_same_parts("osg", peer->loaded_parts(), built, osg_tolerance);
        savers.push_back({"osg", [peer] { peer->save(); }});
        loaders.push_back({"osg", [peer] { peer->load(); }, [peer] { peer->unload(); }});
    }

    // Keel alone at a tenth and at ten times the size shows how the time grows.
    RaceOptions saving{.rounds = 3};
    RaceOptions loading = saving;
    saving.notes["megabytes"] = static_cast<double>(fs::file_size(level.folder.level)) / 1e6;
    for (const auto& [note, nodes] :
         {std::pair("ms_at_10k", node_count / 10), std::pair("ms_at_1m", node_count * 10)}) {
        const KeelLevel other(named_ships(nodes, session.seed()));
        saving.notes[note] = least_ms(other.save);
        loading.notes[note] = least_ms(other.load);
    }
    if (session.wants("levels/save")) session.race("levels/save", level.save, savers, saving);
    if (session.wants("levels/load")) session.race("levels/load", level.load, loaders, loading);
}

} // namespace bench
