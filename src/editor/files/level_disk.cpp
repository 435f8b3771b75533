#include "editor/files/level_disk.hpp"

#include <keel/core/error.hpp>
#include <keel/core/files.hpp>
#include <keel/level/level_file.hpp>

namespace keel {
namespace {

/// By content, as a checkout changes a file's time even when it changes nothing else.
FileStamp stamp_of_file(const std::filesystem::path& file) {
    std::error_code ignored;
    if (!std::filesystem::exists(file, ignored)) return std::nullopt;
    try {
        const std::vector<uint8_t> bytes = read_file(file);
        return std::hash<std::string_view>()({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    } catch (const Error&) {
        return 0;
    }
}

} // namespace

void read_document(OpenOutcome& outcome, const std::filesystem::path& source, const Progress& progress) {
    try {
        outcome.stamp = stamp_of_file(source);
        load_level(outcome.document->scene, source, {.progress = progress});
    } catch (const std::exception& error) {
        outcome.error = error.what();
    }
}

SaveOutcome write_document(const Document& document, const SaveOrder& order, const Progress& progress) {
    try {
        if (!order.overwrites) {
            const FileStamp found = stamp_of_file(order.path);
            if (found && found != order.expected) return {.found_other_file = true};
        }
        std::error_code ignored;
        std::filesystem::create_directories(order.path.parent_path(), ignored);
        save_level(document.scene, order.path, {.progress = progress});
        return {.stamp = stamp_of_file(order.path)};
    } catch (const std::exception& error) {
        return {.error = error.what()};
    }
}

} // namespace keel
