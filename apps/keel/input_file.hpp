#pragma once

#include <keel/assets/model.hpp>
#include <keel/terrain/load_terrain.hpp>

#include <filesystem>

namespace keel::cli {

enum class FileKind { Model, Heightmap, Level };

inline constexpr const char* model_extensions = ".gltf, .glb, .obj, .fbx, .x";

bool has_model_extension(const std::filesystem::path& file);
bool has_level_extension(const std::filesystem::path& file);

/// By its extension. Throws for one that no command reads.
FileKind kind_of(const std::filesystem::path& file);

/// A model in its file's own axes, with bounds that are empty or finite.
struct MeasuredModel {
    Model model;
    Box bounds;
};

/// Throws a UsageError if a heightmap's option was given.
void refuse_heightmap_options(const TerrainOptions& unwanted);

/// Throws unless the bounds are empty or of a finite size.
void check_measurable(const Box& bounds, const std::filesystem::path& file);

MeasuredModel load_measured_model(const std::filesystem::path& file, const TerrainOptions& unwanted);

// These catch the common mistakes in naming an output, before the slow work.

void check_output_folder(const std::filesystem::path& output);
void check_output(const std::filesystem::path& output, const std::filesystem::path& input);

} // namespace keel::cli
