#include "terrain/import/png_heights.hpp"

#include "terrain/import/pixel_heights.hpp"

#include <png.h>

#include <algorithm>
#include <bit>
#include <new>

namespace keel {
namespace {

/// libpng's reader, with errors that throw. It is asked for no gamma, so samples come out as stored.
class PngReader {
public:
    PngReader(std::span<const uint8_t> bytes, std::string_view name)
        : rest_(bytes),
          name_(name),
          png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, [](png_structp, png_const_charp) {})),
          info_(png_create_info_struct(png_)) {
        png_set_read_fn(png_, this, on_read);
    }
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;

    Heightmap read(HeightEncoding encoding) {
        const ivec2 size = read_header();
        const PixelHeights pixels(png_get_channels(png_, info_), png_get_bit_depth(png_, info_), encoding, name_);
        Heightmap map = pixels.empty_map(size, "png");
        const bool is_interlaced = png_get_interlace_type(png_, info_) != PNG_INTERLACE_NONE;
        for (int pass = 0; pass < (is_interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1); ++pass) {
            const ivec2 first(PNG_PASS_START_COL(pass), PNG_PASS_START_ROW(pass));
            const ivec2 step = is_interlaced ? ivec2(PNG_PASS_COL_OFFSET(pass), PNG_PASS_ROW_OFFSET(pass)) : ivec2(1);
            if (first.x >= size.x) continue;
            if (png_get_bit_depth(png_, info_) == 16) {
                read_pass<uint16_t>(pixels, first, step, map);
            } else {
                read_pass<uint8_t>(pixels, first, step, map);
            }
        }
        return map;
    }

private:
    static void on_error(png_structp png, png_const_charp message) {
        static_cast<PngReader*>(png_get_error_ptr(png))->error_ = message;
        png_longjmp(png, 1);
    }

    static void on_read(png_structp png, png_bytep destination, size_t count) {
        PngReader& reader = *static_cast<PngReader*>(png_get_io_ptr(png));
        std::span<const uint8_t>& rest = reader.rest_;
        if (count > reader.allowance_) png_error(png, "it has far more data than pixels");
        reader.allowance_ -= count;
        if (count > rest.size()) png_error(png, "the file ends early");
        std::copy_n(rest.begin(), count, destination);
        rest = rest.subspan(count);
    }

    /// libpng jumps out of `call` on an error, so that must own nothing.
    template <class Call>
    void guarded(Call call) {
        if (setjmp(png_jmpbuf(png_)) != 0) fail("{}: is damaged or cut short: {}", name_, error_);
        call();
    }

    ivec2 read_header() {
        if (!info_) throw std::bad_alloc();
        png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        // Text and colour profiles are of no use here, and may unpack to any size.
        guarded([&] { png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1); });
        guarded([&] { png_read_info(png_, info_); });
        const ivec2 size(png_get_image_width(png_, info_), png_get_image_height(png_, info_));
        check_heightmap_size(size.x, size.y, name_);
        constexpr size_t best_deflate_ratio = 1032;
        if (png_get_rowbytes(png_, info_) * size.y > rest_.size() * best_deflate_ratio) fail("{}: is cut short", name_);

        guarded([&] {
            png_set_expand(png_);
            if constexpr (std::endian::native == std::endian::little) png_set_swap(png_);
            png_read_update_info(png_, info_);
        });
        return size;
    }

    template <class Sample>
    void read_pass(const PixelHeights& pixels, ivec2 first, ivec2 step, Heightmap& map) {
        const size_t width = map.size.x;
        const int channels = png_get_channels(png_, info_);
        std::vector<Sample> samples(width * channels);
        for (int row = first.y; row < map.size.y; row += step.y) {
            // After the last row libpng inflates all that is left, which can be a thousand times the file.
            constexpr size_t read_ahead = size_t{128} << 10;
            allowance_ = 2 * samples.size() * sizeof(Sample) + read_ahead;
            guarded([&] { png_read_row(png_, reinterpret_cast<png_bytep>(samples.data()), nullptr); });
            // Memory is taken up only as rows prove to be there.
            map.values.reserve(width * map.size.y);
            map.values.resize(std::max(map.values.size(), (row + 1) * width));
            const Sample* pixel = samples.data();
            for (int column = first.x; column < map.size.x; column += step.x, pixel += channels) {
                map.values[row * width + column] = pixels.height(pixel, {column, row});
            }
        }
    }

    std::span<const uint8_t> rest_;
    size_t allowance_ = SIZE_MAX; ///< How much of it libpng may read.
    std::string_view name_;
    std::string error_;
    png_structp png_;
    png_infop info_;
};

} // namespace

Heightmap decode_png_heights(std::span<const uint8_t> bytes, std::string_view name, HeightEncoding encoding) {
    return PngReader(bytes, name).read(encoding);
}

} // namespace keel
