#include "assets/png_writer.hpp"

#include <keel/core/files.hpp>

#include "core/fail.hpp"

#include <png.h>
#include <zlib.h>

#include <bit>
#include <new>

namespace keel {
namespace {

struct PngLayout {
    int bits;
    int color_type;
    int filter;
    int level;
    int strategy;
};

// Trying every filter, or searching harder, takes several times as long and saves little.
constexpr PngLayout picture_layout{8, PNG_COLOR_TYPE_RGBA, PNG_FILTER_SUB, 4, Z_DEFAULT_STRATEGY};
constexpr PngLayout heights_layout{16, PNG_COLOR_TYPE_GRAY, PNG_FILTER_PAETH, 1, Z_RLE};

class PngWriter {
public:
    PngWriter() = default;
    ~PngWriter() { png_destroy_write_struct(&png_, &info_); }
    PngWriter(const PngWriter&) = delete;
    PngWriter& operator=(const PngWriter&) = delete;

    /// False if there was no memory for it. libpng jumps out on an error, so this owns nothing.
    bool encode(ivec2 size, const PngLayout& layout, std::span<const std::byte> samples) {
        if (info_ == nullptr) return false;
        if (setjmp(png_jmpbuf(png_)) != 0) return false;
        png_set_write_fn(png_, this, on_write, [](png_structp) {});
        png_set_IHDR(png_, info_, size.x, size.y, layout.bits, layout.color_type, PNG_INTERLACE_NONE,
                     PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        png_set_filter(png_, PNG_FILTER_TYPE_DEFAULT, layout.filter);
        png_set_compression_level(png_, layout.level);
        png_set_compression_strategy(png_, layout.strategy);
        png_write_info(png_, info_);
        if constexpr (std::endian::native == std::endian::little) png_set_swap(png_);
        const size_t row_bytes = samples.size() / size.y;
        for (size_t first = 0; first < samples.size(); first += row_bytes) {
            png_write_row(png_, reinterpret_cast<png_const_bytep>(&samples[first]));
        }
        png_write_end(png_, nullptr);
        return true;
    }

    std::span<const uint8_t> bytes() const { return bytes_; }

private:
    static void on_error(png_structp png, png_const_charp /*message*/) { png_longjmp(png, 1); }

    static void on_write(png_structp png, png_bytep data, size_t count) {
        if (!static_cast<PngWriter*>(png_get_io_ptr(png))->append({data, count})) png_error(png, "out of memory");
    }

    bool append(std::span<const uint8_t> data) try {
        bytes_.insert(bytes_.end(), data.begin(), data.end());
        return true;
    } catch (const std::bad_alloc&) {
        return false;
    }

    std::vector<uint8_t> bytes_;
    png_structp png_ = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, on_error, nullptr);
    png_infop info_ = png_create_info_struct(png_);
};

void write_png_samples(const std::filesystem::path& path, ivec2 size, const PngLayout& layout,
                       std::span<const std::byte> samples) {
    PngWriter writer;
    if (!writer.encode(size, layout, samples)) fail("{}: cannot be written: out of memory", to_utf8(path));
    write_file(path, writer.bytes());
}

} // namespace

void write_png(const std::filesystem::path& path, ivec2 size, std::span<const Pixel> pixels) {
    write_png_samples(path, size, picture_layout, std::as_bytes(pixels));
}

void write_png(const std::filesystem::path& path, ivec2 size, std::span<const uint16_t> greys) {
    write_png_samples(path, size, heights_layout, std::as_bytes(greys));
}

} // namespace keel
