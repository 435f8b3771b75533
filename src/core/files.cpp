#include <keel/core/files.hpp>

#include "core/fail.hpp"
#include "core/out_of_memory.hpp"
#include "core/replace_file.hpp"

#include <cerrno>
#include <fstream>
#include <random>

namespace keel {
namespace {

namespace fs = std::filesystem;

std::error_code last_system_error() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

std::error_code write_in_place(const fs::path& path, std::string_view text) {
    errno = 0;
    std::ofstream file(path, std::ios::binary);
    file.write(text.data(), static_cast<std::streamsize>(text.size()));
    file.close();
    return file ? std::error_code() : last_system_error();
}

std::error_code write_then_rename(const fs::path& path, std::string_view text) {
    std::error_code error;
    // Through a link, it is the file that is replaced and not the link.
    const fs::path target = fs::weakly_canonical(path, error);
    if (error) return error;

    return replace_file(target, ".keel-", text);
}

} // namespace

std::error_code replace_file(const fs::path& target, std::string_view partial_prefix, std::string_view text) {
    const fs::path partial =
        target.parent_path() / fmt::format("{}{:08x}{}", partial_prefix, std::random_device()(), partial_extension);
    std::error_code error = write_in_place(partial, text);
    std::error_code ignored;
    const fs::file_status old = fs::status(target, ignored);
    if (!error && fs::is_regular_file(old)) fs::permissions(partial, old.permissions(), ignored);
    if (!error) fs::rename(partial, target, error);
    if (error) fs::remove(partial, ignored);
    return error;
}

std::vector<uint8_t> read_file(const fs::path& path, uint64_t max_bytes) try {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (status.type() == fs::file_type::not_found) fail("{}: no such file", to_utf8(path));
    if (fs::is_directory(status)) fail("{}: is a folder, not a file", to_utf8(path));
    if (fs::is_other(status)) fail("{}: is not a plain file", to_utf8(path));
    const uint64_t size = fs::file_size(path, error);
    if (error) fail("{}: cannot be read: {}", to_utf8(path), error.message());
    if (size > max_bytes) fail("{}: is {} bytes long; the limit is {}", to_utf8(path), size, max_bytes);

    // A parser that reads whole vectors can then pad the text without copying it.
    constexpr size_t spare_room = 64;
    std::vector<uint8_t> bytes;
    bytes.reserve(size + spare_room);
    bytes.resize(size);
    errno = 0;
    std::ifstream file(path, std::ios::binary);
    file.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size));
    if (!file) fail("{}: cannot be read: {}", to_utf8(path), last_system_error().message());
    return bytes;
} catch (const std::bad_alloc&) {
    fail_for_memory(to_utf8(path));
}

void write_file(const fs::path& path, std::string_view text) {
    std::error_code ignored;
    // A device or a pipe must be written to, never replaced.
    const bool in_place = fs::is_other(fs::status(path, ignored));
    const std::error_code error = in_place ? write_in_place(path, text) : write_then_rename(path, text);
    if (error) fail("{}: cannot be written: {}", to_utf8(path), error.message());
}

void write_file(const fs::path& path, std::span<const uint8_t> bytes) {
    write_file(path, std::string_view(reinterpret_cast<const char*>(bytes.data()), bytes.size()));
}

std::string to_utf8(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

fs::path path_from_utf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string lowercase_extension(const fs::path& path) {
    std::string extension = to_utf8(path.extension());
    for (char& letter : extension) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return extension;
}

} // namespace keel
