#include "level/store/bulk_file.hpp"

#include <keel/core/files.hpp>

#include "core/fail.hpp"
#include "level/store/content_hash.hpp"

#include <zstd.h>

#include <memory>

namespace keel {
namespace {

/// The name must be a bulk file's.
std::string_view hash_in_bulk_name(std::string_view name) {
    return name.substr(name.size() - bulk_extension.size() - content_hash_digits, content_hash_digits);
}

/// What the frame says that it unpacks to, if the file is all there and could hold that much.
uint64_t checked_unpacked_size(std::span<const uint8_t> packed, const std::string& name) {
    // A block that repeats one byte takes four.
    constexpr uint64_t greatest_ratio = ZSTD_BLOCKSIZE_MAX / 4;
    const uint64_t size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    const bool is_whole = ZSTD_findFrameCompressedSize(packed.data(), packed.size()) == packed.size();
    if (!is_whole || size > packed.size() * greatest_ratio) fail("{}: is cut short or damaged", name);
    return size;
}

} // namespace

std::string bulk_file_name(std::string_view kind, std::span<const uint8_t> content) {
    return fmt::format("{}-{}{}", kind, content_hash(as_text(content)), bulk_extension);
}

bool is_bulk_file_name(std::string_view name) {
    const size_t dash = name.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
    if (dash == 0 || dash == std::string_view::npos || name[dash] != '-') return false;
    return name.size() == dash + 1 + content_hash_digits + bulk_extension.size() && name.ends_with(bulk_extension) &&
           hash_in_bulk_name(name).find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

std::vector<uint8_t> compress_bulk(std::span<const uint8_t> content) {
    constexpr int fastest_level = 1;
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    if (!context) throw std::bad_alloc();
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, fastest_level);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);

    const size_t room = ZSTD_compressBound(content.size());
    const auto packed = std::make_unique_for_overwrite<uint8_t[]>(room);
    const size_t size = ZSTD_compress2(context.get(), packed.get(), room, content.data(), content.size());
    if (ZSTD_isError(size)) fail("save_level: cannot compress: {}", ZSTD_getErrorName(size));
    return {packed.get(), packed.get() + size};
}

std::vector<uint8_t> read_bulk_file(const std::filesystem::path& file, uint64_t max_bytes) {
    constexpr uint64_t room_for_framing = 1024;
    const std::string shown = to_utf8(file);
    const std::vector<uint8_t> packed = read_file(file, ZSTD_compressBound(max_bytes) + room_for_framing);
    const uint64_t size = checked_unpacked_size(packed, shown);
    if (size > max_bytes) fail("{}: unpacks to {} bytes, but at most {} are expected", shown, size, max_bytes);

    std::vector<uint8_t> content(size);
    if (ZSTD_decompress(content.data(), content.size(), packed.data(), packed.size()) != size) {
        fail("{}: is damaged", shown);
    }
    const std::string name = to_utf8(file.filename());
    if (is_bulk_file_name(name) && hash_in_bulk_name(name) != content_hash(as_text(content))) {
        fail("{}: is not the file that was saved under this name", shown);
    }
    return content;
}

} // namespace keel
