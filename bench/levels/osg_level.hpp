#pragma once

#include "fleet/workload.hpp"

#include <array>
#include <filesystem>
#include <string>

namespace bench {

struct NamedPart {
    std::string name;
    keel::Transform pose;
};

/// Hull, turret and gun, each the parent of the next.
using NamedShip = std::array<NamedPart, 3>;

/// What both sides must agree on after a load.
struct LoadedPart {
    std::string name;
    keel::mat4 world;
    size_t triangles;
};

enum class OsgPose { Matrix, PositionAttitude };

/// A fleet in OpenSceneGraph, and its .osgt file.
class OsgLevel {
public:
    OsgLevel(const std::vector<NamedShip>& ships, OsgPose pose, const std::filesystem::path& file);
    ~OsgLevel();

    void save() const;
    void load();
    void unload();
    /// Parents first.
    std::vector<LoadedPart> loaded_parts() const;

private:
    struct Graphs;
    std::unique_ptr<Graphs> graphs_;
    std::string file_;
};

} // namespace bench
