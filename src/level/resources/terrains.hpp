#pragma once

#include <keel/terrain/terrain.hpp>

#include "level/level_store.hpp"
#include "level/resources/entries.hpp"

namespace keel {

class TerrainEntries {
public:
    explicit TerrainEntries(LevelWriter& files) : files_(files) {}

    /// `refer` replaces textures and shaders with references.
    const std::string& name_of(const Terrain& terrain, FunctionRef<void(Value&)> refer);
    Value::Object take() { return table_.take(); }

private:
    LevelWriter& files_;
    EntryTable table_;
    std::unordered_map<std::shared_ptr<Heightfield>, const std::string*> names_;
};

/// The entry has its textures and shader in place of references.
Terrain read_terrain_entry(const Value& value, const LevelReader& files);

} // namespace keel
