#pragma once

#include <keel/assets/model.hpp>

#include <filesystem>

namespace keel::cli {

enum class FileKind { Model, Heightmap };

/// By its extension. Throws for one that no command reads.
FileKind kind_of(const std::filesystem::path& file);

/// A model in its file's own axes, with bounds that are empty or finite.
struct MeasuredModel {
    Model model;
    Box bounds;
};

MeasuredModel load_measured_model(const std::filesystem::path& file);

} // namespace keel::cli
