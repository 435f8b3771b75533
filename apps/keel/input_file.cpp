#include "input_file.hpp"

#include <keel/core/error.hpp>
#include <keel/core/files.hpp>

namespace keel::cli {

FileKind kind_of(const std::filesystem::path& file) {
    const std::string extension = lowercase_extension(file);
    if (extension == ".png") return FileKind::Heightmap;
    // Of a missing file or a folder, the loader gives the better account.
    std::error_code ignored;
    if (extension == ".gltf" || extension == ".glb" || !std::filesystem::is_regular_file(file, ignored)) {
        return FileKind::Model;
    }
    throw Error(to_utf8(file) + ": is not a model (.gltf, .glb) or a heightmap (.png)");
}

MeasuredModel load_measured_model(const std::filesystem::path& file) {
    Model model = load_model(file, {.faces = Facing::NegativeZ});
    const Box bounds = model.bounds();
    if (model.triangle_count() > 0 && !is_finite(bounds.size())) {
        throw Error(to_utf8(file) + ": is too large to measure");
    }
    return {std::move(model), bounds};
}

} // namespace keel::cli
