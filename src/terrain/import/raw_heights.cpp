#include <keel/core/files.hpp>

#include "core/fail.hpp"
#include "terrain/import/earth.hpp"
#include "terrain/import/readers.hpp"

#include <algorithm>
#include <bit>
#include <cctype>
#include <span>

namespace keel {
namespace {

constexpr std::string_view raw_size_advice = "give its size with raw_size (--raw-size WxH)";

struct RawLayout {
    ivec2 size;
    int sample_bytes;
};

std::vector<int> raw_sample_widths(std::string_view extension) {
    if (extension == ".raw") return {2, 1, 4};
    if (extension == ".r8") return {1};
    return {extension == ".r32" ? 4 : 2};
}

/// Of the layouts that the extension and the size allow, those of this length. Throws if there is none.
std::vector<RawLayout> raw_layouts(const std::filesystem::path& path, std::optional<ivec2> size) {
    const std::string name = to_utf8(path);
    const auto length = static_cast<int64_t>(heightmap_file_length(path));
    std::vector<RawLayout> layouts;
    for (const int bytes : raw_sample_widths(lowercase_extension(path))) {
        const int64_t side = std::max<int64_t>(std::llround(std::sqrt(static_cast<double>(length) / bytes)), 1);
        layouts.push_back({size.value_or(ivec2(static_cast<int>(std::min<int64_t>(side, INT32_MAX)))), bytes});
    }
    if (size) check_heightmap_size(size->x, size->y, name);

    const auto length_of = [](RawLayout layout) {
        return int64_t{layout.size.x} * layout.size.y * layout.sample_bytes;
    };
    const auto misfit = [&](RawLayout layout) { return std::abs(length_of(layout) - length); };
    const RawLayout nearest = std::ranges::min(layouts, {}, misfit);
    if (misfit(nearest) != 0) {
        fail("{}: is {} bytes long, but {} x {} samples of {} bits take {}{}{}", name, length, nearest.size.x,
             nearest.size.y, nearest.sample_bytes * 8, length_of(nearest),
             size ? "" : "; if it is whole and not square, ", size ? "" : raw_size_advice);
    }
    std::erase_if(layouts, [&](RawLayout layout) { return misfit(layout) != 0; });
    check_heightmap_size(layouts.back().size.x, layouts.back().size.y, name);
    return layouts;
}

template <class Sample>
Sample raw_sample(std::span<const uint8_t> bytes, size_t index, ByteOrder order) {
    uint32_t bits = 0;
    for (size_t part = 0; part < sizeof(Sample); ++part) {
        const size_t place = order == ByteOrder::Little ? part : sizeof(Sample) - 1 - part;
        bits |= uint32_t{bytes[index * sizeof(Sample) + part]} << (8 * place);
    }
    if constexpr (std::is_same_v<Sample, float>)
        return std::bit_cast<float>(bits);
    else
        return static_cast<Sample>(bits);
}

template <class Sample>
std::vector<float> raw_samples(std::span<const uint8_t> bytes, ByteOrder order) {
    std::vector<float> values(bytes.size() / sizeof(Sample));
    for (size_t i = 0; i < values.size(); ++i) values[i] = to_stored_height(raw_sample<Sample>(bytes, i, order));
    return values;
}

/// Grey levels read as floats are mostly absurdly large or small.
bool could_be_float_heights(std::span<const uint8_t> bytes, ByteOrder order) {
    constexpr float smallest = 1e-20f;
    constexpr float largest = 1e6f;
    for (size_t i = 0; i < bytes.size() / sizeof(float); ++i) {
        const float magnitude = std::abs(to_stored_height(raw_sample<float>(bytes, i, order)));
        if (magnitude > largest || (magnitude > 0 && magnitude < smallest)) return false;
    }
    return true;
}

/// Every square of floats is as long as a square of bytes with twice the side.
RawLayout bytes_or_floats(RawLayout as_bytes, RawLayout as_floats, bool could_be_floats, std::string_view name) {
    if (!could_be_floats) return as_bytes;
    // One more than a power of two is the side that terrain tools write, and twice that is not.
    const int cells = as_floats.size.x - 1;
    if (cells > 1 && std::has_single_bit(static_cast<unsigned>(cells))) return as_floats;
    fail("{0}: could be {1} x {1} samples of 8 bits or {2} x {2} floats; {3}", name, as_bytes.size.x, as_floats.size.x,
         raw_size_advice);
}

/// Of the middle of a tile with a name like N44W072, which is its south-west corner.
std::optional<double> srtm_latitude(std::string name) {
    constexpr std::string_view pattern = "N00E000";
    constexpr int pole = 90;
    const auto fits = [](unsigned char letter, char wanted) {
        if (wanted == '0') return std::isdigit(letter) != 0;
        return std::string_view(wanted == 'N' ? "NnSs" : "EeWw").find(static_cast<char>(letter)) != std::string::npos;
    };
    const auto found = std::search(name.begin(), name.end(), pattern.begin(), pattern.end(), fits);
    if (found == name.end()) return std::nullopt;
    const int from_equator = std::stoi(std::string(found + 1, found + 3));
    const double middle = (*found == 'S' || *found == 's' ? -from_equator : from_equator) + 0.5;
    return std::abs(middle) < pole ? std::optional(middle) : std::nullopt;
}

HeightmapCell srtm_cell(const std::filesystem::path& path, ivec2 size) {
    const glm::dvec2 span = 1.0 / glm::dvec2(glm::max(size - 1, 1));
    const double latitude = srtm_latitude(to_utf8(path.filename())).value_or(0);
    return {span, "degree", ground_metres(glm::radians(span), glm::radians(latitude))};
}

} // namespace

Heightmap read_raw_heights(const std::filesystem::path& path, const HeightmapOptions& options) {
    const std::string name = to_utf8(path);
    const bool is_srtm = lowercase_extension(path) == ".hgt";
    const ByteOrder order = options.byte_order.value_or(is_srtm ? ByteOrder::Big : ByteOrder::Little);
    const std::vector<RawLayout> layouts = raw_layouts(path, options.raw_size);
    const std::vector<uint8_t> bytes = read_file(path);
    const auto [size, sample_bytes] =
        layouts.size() == 1 ? layouts[0]
                            : bytes_or_floats(layouts[0], layouts[1], could_be_float_heights(bytes, order), name);
    check_heightmap_size(size.x, size.y, name);
    if (bytes.size() != static_cast<size_t>(size.x) * size.y * sample_bytes)
        fail("{}: changed while it was read", name);

    if (is_srtm) {
        // A tile spans one degree in whole or half seconds. Any other square is a file that was cut at that length.
        constexpr int half_seconds = 7200;
        if (!options.raw_size && half_seconds % std::max(size.x - 1, 1) != 0) {
            fail("{0}: is cut short: its length makes {1} x {1} samples, and an SRTM tile has 1201 or 3601 a side",
                 name, size.x);
        }
        return {.size = size,
                .values = raw_samples<int16_t>(bytes, order),
                .format = "hgt",
                .cell = srtm_cell(path, size),
                .no_data_value = std::numeric_limits<int16_t>::min()};
    }
    const std::string ending = order == ByteOrder::Little ? "-le" : "-be";
    if (sample_bytes == 1) return {size, raw_samples<uint8_t>(bytes, order), "raw-uint8", UINT8_MAX};
    if (sample_bytes == 2) return {size, raw_samples<uint16_t>(bytes, order), "raw-uint16" + ending, UINT16_MAX};
    return {size, raw_samples<float>(bytes, order), "raw-float32" + ending, 1};
}

} // namespace keel
