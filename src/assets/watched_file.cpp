#include "assets/watched_file.hpp"

#include <keel/core/error.hpp>
#include <keel/core/log.hpp>

#include <utility>

namespace keel {

WatchedFile::WatchedFile(const std::filesystem::path& path) {
    std::error_code ignored;
    path_ = std::filesystem::absolute(path, ignored);
    settled_ = stamp_now();
}

std::optional<WatchedFile::Stamp> WatchedFile::stamp_now() const {
    std::error_code no_time;
    std::error_code no_size;
    const Stamp stamp{std::filesystem::last_write_time(path_, no_time), std::filesystem::file_size(path_, no_size)};
    if (no_time || no_size) return std::nullopt;
    return stamp;
}

void WatchedFile::poll(FunctionRef<void(const std::filesystem::path&)> read) {
    const std::optional<Stamp> stamp = stamp_now();
    if (!stamp || stamp == settled_) return;
    try {
        read(path_);
        error_.clear();
    } catch (const Error& error) {
        if (std::exchange(failed_once_, stamp) != stamp) return;
        error_ = error.what();
        log_warning(error_);
    }
    settled_ = stamp;
}

} // namespace keel
