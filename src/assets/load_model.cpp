#include <keel/assets/model.hpp>

#include <keel/core/files.hpp>
#include <keel/core/log.hpp>

#include "assets/assimp/import.hpp"
#include "assets/gltf/import.hpp"
#include "assets/model_source.hpp"
#include "core/fail.hpp"
#include "core/out_of_memory.hpp"

#include <algorithm>

namespace keel {
namespace {

/// A message can quote the file, so it is kept to one line of a readable length.
std::string about_file(const std::filesystem::path& path, std::string message) {
    constexpr size_t longest = 400;
    if (message.size() > longest) message.replace(longest, std::string::npos, "...");
    std::ranges::replace_if(message, [](unsigned char letter) { return letter < ' '; }, ' ');
    return fmt::format("{}: {}", to_utf8(path), message.substr(0, message.find_last_not_of(' ') + 1));
}

} // namespace

Model load_model(const std::filesystem::path& path, const ModelOptions& options) try {
    const std::string extension = lowercase_extension(path);
    std::error_code ignored;
    const std::optional<assimp::Format> format = assimp::format_of(path);
    if (!format && extension != ".gltf" && extension != ".glb" && std::filesystem::is_regular_file(path, ignored)) {
        fail("{}: is not a kind of model that Keel reads (.gltf, .glb, .obj, .fbx or .x)", to_utf8(path));
    }
    std::vector<uint8_t> bytes = read_file(path);

    Model model;
    gltf::Warnings warnings;
    try {
        model = format ? assimp::import_model(std::move(bytes), path, *format, options, warnings)
                       : gltf::import_model(bytes, path, options, warnings);
    } catch (const Error& error) {
        throw Error(about_file(path, error.what()));
    }
    for (const std::string& warning : warnings) log_warning(about_file(path, warning));
    model.name = to_utf8(path.stem());
    model.source = std::make_shared<const ModelSource>(path, options, model);
    return model;
} catch (const std::bad_alloc&) {
    fail_for_memory(to_utf8(path));
}

} // namespace keel
