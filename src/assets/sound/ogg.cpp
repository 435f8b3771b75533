#include "assets/sound/formats.hpp"
#include "core/fail.hpp"
#include "core/little_endian.hpp"

#define STB_VORBIS_HEADER_ONLY
#include "assets/sound/vorbis.hpp"

#include <array>
#include <numeric>

namespace keel {
namespace {

// The layout of a page, from RFC 3533.
constexpr size_t ogg_flags_at = 5;
constexpr size_t ogg_frames_at = 6;
constexpr size_t ogg_sequence_at = 18;
constexpr size_t ogg_checksum_at = 22;
constexpr size_t ogg_segment_count_at = 26;
constexpr size_t ogg_header_bytes = 27;
constexpr uint8_t ogg_last_page = 4;
constexpr uint32_t ogg_polynomial = 0x04C11DB7;

constexpr std::array<uint32_t, 256> ogg_checksum_table = [] {
    std::array<uint32_t, 256> table{};
    for (uint32_t byte = 0; byte < table.size(); ++byte) {
        uint32_t value = byte << 24;
        for (int bit = 0; bit < 8; ++bit) value = (value << 1) ^ ((value >> 31) * ogg_polynomial);
        table[byte] = value;
    }
    return table;
}();

bool matches_ogg_checksum(std::span<const uint8_t> page) {
    uint32_t sum = 0;
    for (size_t index = 0; index < page.size(); ++index) {
        const bool in_checksum = index >= ogg_checksum_at && index < ogg_checksum_at + sizeof(sum);
        sum = (sum << 8) ^ ogg_checksum_table[(sum >> 24) ^ (in_checksum ? 0 : page[index])];
    }
    return sum == from_little_endian(page.subspan(ogg_checksum_at, sizeof(sum)));
}

std::span<const uint8_t> first_ogg_page(std::span<const uint8_t> bytes, const std::string& name) {
    const auto first = [&](size_t count) {
        if (count > bytes.size()) fail("{}: is cut short", name);
        return bytes.first(count);
    };
    const auto header = first(ogg_header_bytes + first(ogg_header_bytes)[ogg_segment_count_at]);
    const auto segments = header.subspan(ogg_header_bytes);
    return first(std::accumulate(segments.begin(), segments.end(), header.size()));
}

/// The decoder reads no checksums and takes a cut for the end, so the pages are checked first.
uint64_t count_ogg_frames(std::span<const uint8_t> rest, const std::string& name) {
    for (uint64_t sequence = 0;; ++sequence) {
        const auto page = first_ogg_page(rest, name);
        if (!matches_ogg_checksum(page)) fail("{}: is damaged: Ogg page {} fails its checksum", name, sequence);
        rest = rest.subspan(page.size());
        const bool is_last = (page[ogg_flags_at] & ogg_last_page) != 0;
        if (from_little_endian(page.subspan(ogg_sequence_at, 4)) != sequence ||
            (is_last && has_signature(rest, "OggS"))) {
            fail("{}: lacks an Ogg page, or holds more than one stream", name);
        }
        if (is_last) return from_little_endian(page.subspan(ogg_frames_at, 8));
    }
}

} // namespace

EncodedSound open_ogg(std::span<const uint8_t> bytes, const std::string& name) {
    const uint64_t frames = count_ogg_frames(bytes, name);
    stb_vorbis* opened = stb_vorbis_open_memory(bytes.data(), static_cast<int>(bytes.size()), nullptr, nullptr);
    if (opened == nullptr) fail("{}: is an Ogg file, but not of Vorbis sound", name);
    const std::shared_ptr<stb_vorbis> decoder(opened, stb_vorbis_close);

    const stb_vorbis_info info = stb_vorbis_get_info(opened);
    const SoundFormat format{.rate = static_cast<int>(info.sample_rate), .channels = info.channels};
    check_sound_format(format, name);
    const auto decode = [=] {
        std::vector<int16_t> samples(frames * format.channels);
        const int decoded = stb_vorbis_get_samples_short_interleaved(decoder.get(), format.channels, samples.data(),
                                                                     static_cast<int>(samples.size()));
        if (decoded == 0 || stb_vorbis_get_error(decoder.get()) != VORBIS__no_error) {
            fail("{}: is damaged: its Vorbis cannot be decoded", name);
        }
        samples.resize(static_cast<size_t>(decoded) * format.channels);
        return samples;
    };
    return {format, frames, decode};
}

} // namespace keel
