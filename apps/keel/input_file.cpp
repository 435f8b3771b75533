#include "input_file.hpp"

#include "commands.hpp"

#include <keel/core/error.hpp>
#include <keel/core/files.hpp>

namespace keel::cli {

bool has_model_extension(const std::filesystem::path& file) {
    const std::string extension = lowercase_extension(file);
    return !extension.empty() && (model_extensions + std::string(",")).find(extension + ",") != std::string::npos;
}

bool has_level_extension(const std::filesystem::path& file) {
    return lowercase_extension(file) == ".json";
}

FileKind kind_of(const std::filesystem::path& file) {
    if (has_level_extension(file)) return FileKind::Level;
    if (is_heightmap_file(file)) return FileKind::Heightmap;
    // Of a missing file or a folder, the loader gives the better account.
    std::error_code ignored;
    if (has_model_extension(file) || !std::filesystem::is_regular_file(file, ignored)) return FileKind::Model;
    throw Error(to_utf8(file) + ": is not a model (" + model_extensions + "), a heightmap (" + heightmap_extensions +
                ") or a level (.json)");
}

void refuse_heightmap_options(const TerrainOptions& unwanted) {
    if (unwanted.height || unwanted.cell_size || unwanted.file != HeightmapOptions{}) {
        throw UsageError(
            "--height, --cell-size, --encoding, --raw-size and --byte-order are for heightmaps, not models or levels");
    }
}

void check_measurable(const Box& bounds, const std::filesystem::path& file) {
    if (!bounds.is_empty() && !is_finite(bounds.size())) throw Error(to_utf8(file) + ": is too large to measure");
}

MeasuredModel load_measured_model(const std::filesystem::path& file, const TerrainOptions& unwanted) {
    Model model = load_model(file, {.faces = Facing::NegativeZ});
    refuse_heightmap_options(unwanted);
    const Box bounds = model.bounds();
    check_measurable(bounds, file);
    return {std::move(model), bounds};
}

void check_output_folder(const std::filesystem::path& output) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    if (fs::is_directory(output, ignored)) throw Error(to_utf8(output) + ": cannot be written: it is a folder");
    if (output.has_parent_path() && !fs::is_directory(output.parent_path(), ignored)) {
        throw Error(to_utf8(output) + ": cannot be written: its folder does not exist");
    }
}

void check_output(const std::filesystem::path& output, const std::filesystem::path& input) {
    std::error_code ignored;
    if (std::filesystem::equivalent(output, input, ignored)) {
        throw UsageError(to_utf8(output) + ": would overwrite the input");
    }
    check_output_folder(output);
}

} // namespace keel::cli
