#pragma once

#include <keel/terrain/terrain.hpp>

#include "gameplay/fields/value.hpp"
#include "level/level_store.hpp"

namespace keel {

/// The top-level keys of a level that hold what nodes share, in the order that they are written. Each is an object of
/// named entries, which may refer to those of earlier tables.
inline constexpr std::array<std::string_view, 5> resource_tables{"textures", "shaders", "materials", "meshes",
                                                                 "terrains"};

/// Collects what a level's nodes use, once each. A name depends on nothing but the content and the order of asking.
class ResourceWriter {
public:
    explicit ResourceWriter(LevelWriter& files);
    ~ResourceWriter();

    // The argument is not the empty handle.
    const std::string& name_of(const Texture& texture);
    const std::string& name_of(const Shader& shader);
    const std::string& name_of(const Material& material);
    const std::string& name_of(const Mesh& mesh);
    const std::string& name_of(const Terrain& terrain);

    /// Replaces each mesh, material, texture and shader in `value` with a reference such as `{"texture": "bricks"}`.
    void refer(Value& value);

    /// The tables that have entries, with no handles in them. Call it last.
    Value::Object tables();

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Makes a level's resources from its tables. Every fault is a ValueError.
class ResourceReader {
public:
    /// `level` is the file's top object, of which it reads the `resource_tables`. It must outlive the reader.
    ResourceReader(const Value::Object& level, const LevelReader& files);
    ~ResourceReader();

    // Each takes the name of an entry, as text.
    const Texture& texture(const Value& name);
    const Shader& shader(const Value& name);
    const Material& material(const Value& name);
    const Mesh& mesh(const Value& name);
    const Terrain& terrain(const Value& name);

    /// The reverse of `ResourceWriter::refer`.
    void resolve(Value& value);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace keel
