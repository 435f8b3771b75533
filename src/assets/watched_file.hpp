#pragma once

#include <keel/core/function_ref.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace keel {

/// A file that is read again when it has been saved.
class WatchedFile {
public:
    /// Make it before the first read, so that no save slips between the two.
    explicit WatchedFile(const std::filesystem::path& path);

    /// Calls `read` if the file has changed. A file that is missing is waited for. One for which `read` throws may be
    /// half written, so that is an error only if it happens at the next poll too, and is then logged once.
    void poll(FunctionRef<void(const std::filesystem::path&)> read);
    /// Why the file, as it is now, could not be read. Empty if it could.
    const std::string& error() const { return error_; }
    /// Absolute.
    const std::filesystem::path& path() const { return path_; }

private:
    struct Stamp {
        std::filesystem::file_time_type time;
        uintmax_t size = 0;

        bool operator==(const Stamp&) const = default;
    };

    std::optional<Stamp> stamp_now() const;

    std::filesystem::path path_; // Absolute, in case the working folder changes.
    std::optional<Stamp> settled_;
    std::optional<Stamp> failed_once_;
    std::string error_;
};

} // namespace keel
