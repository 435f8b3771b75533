#include "input_file.hpp"

#include "commands.hpp"

#include <keel/core/error.hpp>
#include <keel/core/files.hpp>

namespace keel::cli {

bool has_model_extension(const std::filesystem::path& file) {
    const std::string extension = lowercase_extension(file);
    return !extension.empty() && (model_extensions + std::string(",")).find(extension + ",") != std::string::npos;
}

FileKind kind_of(const std::filesystem::path& file) {
    if (is_heightmap_file(file)) return FileKind::Heightmap;
    // Of a missing file or a folder, the loader gives the better account.
    std::error_code ignored;
    if (has_model_extension(file) || !std::filesystem::is_regular_file(file, ignored)) return FileKind::Model;
    throw Error(to_utf8(file) + ": is not a model (" + model_extensions + ") or a heightmap (" + heightmap_extensions +
                ")");
}

MeasuredModel load_measured_model(const std::filesystem::path& file, const TerrainOptions& unwanted) {
    Model model = load_model(file, {.faces = Facing::NegativeZ});
    if (unwanted.height || unwanted.cell_size || unwanted.file != HeightmapOptions{}) {
        throw UsageError(
            "--height, --cell-size, --encoding, --raw-size and --byte-order are for heightmaps, not models");
    }
    const Box bounds = model.bounds();
    if (!bounds.is_empty() && !is_finite(bounds.size())) {
        throw Error(to_utf8(file) + ": is too large to measure");
    }
    return {std::move(model), bounds};
}

void check_output(const std::filesystem::path& output, const std::filesystem::path& input) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    if (fs::equivalent(output, input, ignored)) throw UsageError(to_utf8(output) + ": would overwrite the input");
    if (fs::is_directory(output, ignored)) throw Error(to_utf8(output) + ": cannot be written: it is a folder");
    if (output.has_parent_path() && !fs::is_directory(output.parent_path(), ignored)) {
        throw Error(to_utf8(output) + ": cannot be written: its folder does not exist");
    }
}

} // namespace keel::cli
