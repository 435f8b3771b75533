#include "terrain/import/tiff_file.hpp"

#include <keel/core/files.hpp>

#include "core/fail.hpp"
#include "terrain/import/readers.hpp"

#include <glm/packing.hpp>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstring>

namespace keel {
namespace {

using ConvertSamples = void (*)(const uint8_t* first, size_t stride, std::span<float> heights);

struct HalfFloatSample {
    uint16_t bits;
    explicit operator double() const { return glm::unpackHalf2x16(bits).x; }
};

template <class Sample>
void convert_tiff_samples(const uint8_t* first, size_t stride, std::span<float> heights) {
    for (size_t i = 0; i < heights.size(); ++i) {
        Sample sample;
        std::memcpy(&sample, first + i * stride, sizeof sample);
        heights[i] = to_stored_height(static_cast<double>(sample));
    }
}

ConvertSamples tiff_sample_converter(std::string_view type, std::string_view name) {
    constexpr std::pair<std::string_view, ConvertSamples> converters[] = {
        {"uint8", convert_tiff_samples<uint8_t>},           {"int8", convert_tiff_samples<int8_t>},
        {"uint16", convert_tiff_samples<uint16_t>},         {"int16", convert_tiff_samples<int16_t>},
        {"uint32", convert_tiff_samples<uint32_t>},         {"int32", convert_tiff_samples<int32_t>},
        {"uint64", convert_tiff_samples<uint64_t>},         {"int64", convert_tiff_samples<int64_t>},
        {"float16", convert_tiff_samples<HalfFloatSample>}, {"float32", convert_tiff_samples<float>},
        {"float64", convert_tiff_samples<double>}};
    for (const auto& [known, convert] : converters) {
        if (known == type) return convert;
    }
    fail("{}: its samples are {}; heights are integers or floats of 8, 16, 32 or 64 bits", name, type);
}

} // namespace

TiffFile::TiffFile(const std::filesystem::path& path) : name_(to_utf8(path)) {
    const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(TIFFOpenOptionsAlloc(),
                                                                               TIFFOpenOptionsFree);
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), on_error, this);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), on_warning, this);
    // Read, and not mapped: a mapped file would count as the process's memory.
    constexpr const char* mode = "rm";
#ifdef _WIN32
    tiff_.reset(TIFFOpenWExt(path.c_str(), mode, options.get()));
#else
    tiff_.reset(TIFFOpenExt(path.c_str(), mode, options.get()));
#endif
    check_undamaged(tiff_ != nullptr);
    const uint16_t compression = setting(TIFFTAG_COMPRESSION);
    if (!TIFFIsCODECConfigured(compression)) fail("{}: libtiff cannot decode its compression, {}", name_, compression);
    if (compression == COMPRESSION_JPEG) TIFFSetField(tiff_.get(), TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
    measure();
    check_blocks(heightmap_file_length(path));
}

int TiffFile::on_error(TIFF*, void* self, const char*, const char* format, va_list arguments) {
    std::array<char, 256> message{};
    std::vsnprintf(message.data(), message.size(), format, arguments);
    std::string& error = static_cast<TiffFile*>(self)->error_;
    if (error.empty()) error = message.data();
    std::ranges::replace(error, '\n', ' ');
    return 1;
}

int TiffFile::on_warning(TIFF* tiff, void* self, const char* module, const char* format, va_list arguments) {
    // libtiff only warns of a tag that is cut off, and of JPEG data that it pads.
    const bool is_damage = std::strstr(format, "IO error") || (module && std::string_view(module) == "JPEGLib");
    return is_damage ? on_error(tiff, self, module, format, arguments) : 1;
}

void TiffFile::check_undamaged(bool succeeded) const {
    if (succeeded && error_.empty()) return;
    fail("{}: is damaged, cut short or not a TIFF: {}", name_, error_.empty() ? "it cannot be decoded" : error_);
}

void TiffFile::measure() {
    const auto extent = [&](uint32_t tag) {
        uint32_t value = 0;
        TIFFGetField(tiff_.get(), tag, &value);
        return value;
    };
    check_heightmap_size(extent(TIFFTAG_IMAGEWIDTH), extent(TIFFTAG_IMAGELENGTH), name_);
    size_ = ivec2(extent(TIFFTAG_IMAGEWIDTH), extent(TIFFTAG_IMAGELENGTH));

    const bool is_tiled = TIFFIsTiled(tiff_.get());
    block_size_ = is_tiled ? ivec2(extent(TIFFTAG_TILEWIDTH), extent(TIFFTAG_TILELENGTH)) : ivec2(size_.x, 1);
    block_bytes_ = is_tiled ? TIFFTileSize64(tiff_.get()) : TIFFScanlineSize64(tiff_.get());
    check_undamaged(block_bytes_ > 0 && block_size_.x > 0 && block_size_.y > 0);
    constexpr size_t most_block_bytes = size_t{256} << 20;
    if (block_bytes_ > most_block_bytes) {
        fail("{}: one tile or row takes {} bytes; the limit is {}", name_, block_bytes_, most_block_bytes);
    }
    // Subsampled colour packs a row tighter than its pixels.
    const size_t bands = setting(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG ? setting(TIFFTAG_SAMPLESPERPIXEL) : 1;
    check_undamaged(block_bytes_ >= bands * (setting(TIFFTAG_BITSPERSAMPLE) / 8) * block_size_.x * block_size_.y);
}

void TiffFile::check_blocks(uint64_t file_length) const {
    TIFF* tiff = tiff_.get();
    const uint32_t count = TIFFIsTiled(tiff) ? TIFFNumberOfTiles(tiff) : TIFFNumberOfStrips(tiff);
    uint64_t stored = 0;
    bool is_sparse = false;
    for (uint32_t block = 0; block < count; ++block) {
        const uint64_t offset = TIFFGetStrileOffset(tiff, block);
        const uint64_t length = TIFFGetStrileByteCount(tiff, block);
        if (offset > file_length || length > file_length - offset) {
            fail("{}: is cut short: its pixels run past its {} bytes", name_, file_length);
        }
        check_undamaged((offset == 0) == (length == 0));
        is_sparse |= length == 0;
        stored += length;
    }
    if (stored == 0) fail("{}: has no data", name_);
    const uint64_t band_bytes = uint64_t{setting(TIFFTAG_BITSPERSAMPLE)} * size_.x * size_.y / 8;
    if (setting(TIFFTAG_COMPRESSION) == COMPRESSION_NONE && !is_sparse && stored < band_bytes) {
        fail("{}: is cut short: it has {} of its {} bytes of pixels", name_, stored, band_bytes);
    }
}

uint16_t TiffFile::setting(uint32_t tag) const {
    uint16_t value = 0;
    TIFFGetFieldDefaulted(tiff_.get(), tag, &value);
    return value;
}

template <class Value>
std::span<const Value> TiffFile::array(uint32_t tag, TIFFDataType type) const {
    const TIFFField* field = TIFFFindField(tiff_.get(), tag, type);
    if (!field) return {};
    // How the count is passed depends on who told libtiff of the tag.
    const Value* first = nullptr;
    const auto counted = [&](auto count) {
        const bool found = TIFFGetField(tiff_.get(), tag, &count, &first) && first;
        return found ? std::span(first, count) : std::span<const Value>();
    };
    if (TIFFFieldPassCount(field)) {
        return TIFFFieldReadCount(field) == TIFF_VARIABLE2 ? counted(uint32_t{0}) : counted(uint16_t{0});
    }
    if constexpr (std::is_same_v<Value, char>) {
        if (TIFFGetField(tiff_.get(), tag, &first) && first) return {first, std::strlen(first)};
    }
    return {};
}

std::span<const double> TiffFile::doubles(uint32_t tag) const {
    return array<double>(tag, TIFF_DOUBLE);
}

std::span<const uint16_t> TiffFile::shorts(uint32_t tag) const {
    return array<uint16_t>(tag, TIFF_SHORT);
}

std::string_view TiffFile::text(uint32_t tag) const {
    const std::span<const char> letters = array<char>(tag, TIFF_ASCII);
    return {letters.begin(), std::ranges::find(letters, '\0')};
}

std::string TiffFile::sample_type() const {
    const uint16_t format = setting(TIFFTAG_SAMPLEFORMAT);
    std::string_view kind = format > SAMPLEFORMAT_VOID ? "complex" : "uint";
    if (format == SAMPLEFORMAT_INT) kind = "int";
    if (format == SAMPLEFORMAT_IEEEFP) kind = "float";
    return fmt::format("{}{}", kind, setting(TIFFTAG_BITSPERSAMPLE));
}

/// False if the file leaves the block out.
bool TiffFile::read_block(ivec2 corner, uint16_t band, uint8_t* destination) {
    TIFF* tiff = tiff_.get();
    const bool is_tiled = TIFFIsTiled(tiff);
    const uint32_t index =
        is_tiled ? TIFFComputeTile(tiff, corner.x, corner.y, 0, band) : TIFFComputeStrip(tiff, corner.y, band);
    if (TIFFGetStrileByteCount(tiff, index) == 0) return false;
    check_undamaged(is_tiled ? TIFFReadEncodedTile(tiff, index, destination, -1) >= 0
                             : TIFFReadScanline(tiff, destination, corner.y, band) >= 0);
    return true;
}

std::vector<float> TiffFile::read_band(uint16_t band, float absent) {
    const ConvertSamples convert = tiff_sample_converter(sample_type(), name_);
    const size_t sample_bytes = setting(TIFFTAG_BITSPERSAMPLE) / 8;
    const bool is_interleaved = setting(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG;
    const size_t pixel_bytes = sample_bytes * (is_interleaved ? setting(TIFFTAG_SAMPLESPERPIXEL) : 1);
    const auto block = std::make_unique_for_overwrite<uint8_t[]>(block_bytes_);
    const uint8_t* first_sample = block.get() + (is_interleaved ? band * sample_bytes : 0);

    const size_t width = size_.x;
    std::vector<float> values;
    for (int top = 0; top < size_.y; top += block_size_.y) {
        for (int left = 0; left < size_.x; left += block_size_.x) {
            if (!read_block({left, top}, band, block.get())) continue;
            const ivec2 part = glm::min(block_size_, size_ - ivec2(left, top));
            // Memory is taken up only as blocks prove to be there.
            values.reserve(width * size_.y);
            values.resize(width * (top + part.y), absent);
            for (size_t row = 0; row < static_cast<size_t>(part.y); ++row) {
                convert(first_sample + row * block_size_.x * pixel_bytes, pixel_bytes,
                        std::span(values).subspan((top + row) * width + left, part.x));
            }
        }
    }
    values.resize(width * size_.y, absent);
    return values;
}

} // namespace keel
