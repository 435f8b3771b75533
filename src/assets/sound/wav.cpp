#include "assets/sound/formats.hpp"
#include "core/fail.hpp"
#include "core/little_endian.hpp"

#include <algorithm>
#include <bit>
#include <optional>

namespace keel {
namespace {

constexpr size_t riff_header_bytes = 12;
constexpr size_t riff_chunk_header_bytes = 8;
/// What a program writes for a length when it cannot go back to fill it in.
constexpr uint64_t riff_unknown_length = 0xFFFFFFFF;

constexpr uint64_t wav_integer = 1;
constexpr uint64_t wav_float = 3;
constexpr uint64_t wav_extensible = 0xFFFE;
constexpr size_t wav_format_bytes = 16;
constexpr size_t wav_extensible_format_bytes = 40;

struct WavLayout {
    SoundFormat format;
    bool is_float = false;
    size_t sample_bytes = 0;
};

WavLayout read_wav_layout(std::span<const uint8_t> chunk, const std::string& name) {
    if (chunk.size() < wav_format_bytes) fail("{}: is damaged: its format is too short", name);
    const auto field = [&](size_t offset, size_t size) { return from_little_endian(chunk.subspan(offset, size)); };
    const bool extended = field(0, 2) == wav_extensible && chunk.size() >= wav_extensible_format_bytes;
    const uint64_t encoding = field(extended ? 24 : 0, 2);
    const SoundFormat format{.rate = static_cast<int>(field(4, 4)), .channels = static_cast<int>(field(2, 2))};
    const uint64_t frame_bytes = field(12, 2);
    const uint64_t bits = field(14, 2);

    const bool integers = encoding == wav_integer && (bits == 8 || bits == 16 || bits == 24 || bits == 32);
    const bool floats = encoding == wav_float && (bits == 32 || bits == 64);
    if (!integers && !floats) {
        fail("{}: has WAV encoding {} at {} bits; save it as PCM, floats or Ogg Vorbis", name, encoding, bits);
    }
    check_sound_format(format, name);
    if (frame_bytes != bits / 8 * format.channels) fail("{}: is damaged: its frames do not fit its samples", name);
    return {format, floats, bits / 8};
}

int16_t read_wav_sample(std::span<const uint8_t> sample, bool is_float, std::string_view name) {
    if (is_float) {
        const uint64_t bits = from_little_endian(sample);
        if (sample.size() == sizeof(double)) return to_16_bits(std::bit_cast<double>(bits), name);
        return to_16_bits(std::bit_cast<float>(static_cast<uint32_t>(bits)), name);
    }
    // Only 8-bit samples are unsigned.
    if (sample.size() == 1) return static_cast<int16_t>((sample[0] - 128) * 256);
    return static_cast<int16_t>(from_little_endian(sample.last(2)));
}

EncodedSound wav_samples(std::span<const uint8_t> data, const WavLayout& layout, const std::string& name) {
    const size_t frames = data.size() / (layout.sample_bytes * layout.format.channels);
    const auto decode = [=] {
        std::vector<int16_t> samples(frames * layout.format.channels);
        for (size_t index = 0; index < samples.size(); ++index) {
            const auto sample = data.subspan(index * layout.sample_bytes, layout.sample_bytes);
            samples[index] = read_wav_sample(sample, layout.is_float, name);
        }
        return samples;
    };
    return {layout.format, frames, decode};
}

} // namespace

EncodedSound open_wav(std::span<const uint8_t> bytes, const std::string& name) {
    if (bytes.size() < riff_header_bytes) fail("{}: is cut short", name);
    if (!has_signature(bytes.subspan(8), "WAVE")) fail("{}: is a RIFF file, but not a WAV", name);

    std::optional<WavLayout> layout;
    for (auto rest = bytes.subspan(riff_header_bytes); rest.size() >= riff_chunk_header_bytes;) {
        const bool is_data = has_signature(rest, "data");
        const auto content = rest.subspan(riff_chunk_header_bytes);
        uint64_t length = from_little_endian(rest.subspan(4, 4));
        if (is_data && length == riff_unknown_length) length = content.size();
        if (length > content.size()) break;

        if (has_signature(rest, "fmt ")) layout = read_wav_layout(content.first(length), name);
        if (is_data && !layout) fail("{}: is damaged: no format comes before its samples", name);
        if (is_data) return wav_samples(content.first(length), *layout, name);
        // Chunks start at even offsets.
        rest = content.subspan(std::min<size_t>(length + length % 2, content.size()));
    }
    fail("{}: is cut short", name);
}

std::vector<uint8_t> plain_wav(std::span<const int16_t> samples, SoundFormat format) {
    const size_t frame_bytes = sizeof(int16_t) * format.channels;
    const size_t length = riff_header_bytes + 2 * riff_chunk_header_bytes + wav_format_bytes + samples.size_bytes();
    std::vector<uint8_t> bytes;
    bytes.reserve(length);
    const auto begin_chunk = [&](std::string_view letters, size_t content_bytes) {
        for (const char letter : letters) bytes.push_back(letter);
        append_little_endian(bytes, content_bytes, 4);
    };
    begin_chunk("RIFF", length - riff_chunk_header_bytes);
    begin_chunk("WAVEfmt ", wav_format_bytes);
    append_little_endian(bytes, wav_integer, 2);
    append_little_endian(bytes, format.channels, 2);
    append_little_endian(bytes, format.rate, 4);
    append_little_endian(bytes, format.rate * frame_bytes, 4);
    append_little_endian(bytes, frame_bytes, 2);
    append_little_endian(bytes, 16, 2);
    begin_chunk("data", samples.size_bytes());
    for (const int16_t sample : samples) append_little_endian(bytes, static_cast<uint16_t>(sample), sizeof(sample));
    return bytes;
}

} // namespace keel
