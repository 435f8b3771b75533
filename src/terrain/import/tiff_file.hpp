#pragma once

#include <keel/math/types.hpp>

#include <tiffio.h>

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace keel {

/// The first image of a TIFF. What libtiff would print is thrown or dropped.
class TiffFile {
public:
    /// Throws if it is no TIFF, is oversized, or has pixels that lie past its end.
    explicit TiffFile(const std::filesystem::path& path);
    TiffFile(const TiffFile&) = delete;
    TiffFile& operator=(const TiffFile&) = delete;

    const std::string& name() const { return name_; }
    ivec2 size() const { return size_; }

    /// One of TIFF's own 16-bit tags, or its default.
    uint16_t setting(uint32_t tag) const;
    // Tags that libtiff need not know. Each is empty if the tag is missing or of another type.
    std::span<const double> doubles(uint32_t tag) const;
    std::span<const uint16_t> shorts(uint32_t tag) const;
    std::string_view text(uint32_t tag) const;

    /// Such as "int16" or "float32".
    std::string sample_type() const;
    /// One sample of every pixel, row by row as stored. Blocks that a sparse file leaves out are `absent`.
    std::vector<float> read_band(uint16_t band, float absent);

private:
    static int on_error(TIFF*, void* self, const char* module, const char* format, va_list arguments);
    static int on_warning(TIFF*, void* self, const char* module, const char* format, va_list arguments);
    void check_undamaged(bool succeeded) const;
    void measure();
    void check_blocks(uint64_t file_length) const;
    bool read_block(ivec2 corner, uint16_t band, uint8_t* destination);
    template <class Value>
    std::span<const Value> array(uint32_t tag, TIFFDataType type) const;

    std::string name_;
    std::string error_;
    std::unique_ptr<TIFF, void (*)(TIFF*)> tiff_{nullptr, TIFFClose};
    ivec2 size_{0};
    /// What is decoded at once: a tile, or one row of a strip.
    ivec2 block_size_{0};
    size_t block_bytes_ = 0;
};

} // namespace keel
