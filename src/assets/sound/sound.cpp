#include <keel/core/files.hpp>

#include "assets/sound/formats.hpp"
#include "core/fail.hpp"
#include "core/little_endian.hpp"

#include <algorithm>
#include <cmath>

namespace keel {
namespace {

constexpr uint64_t max_sound_file_bytes = uint64_t{512} << 20;

double seconds_of(uint64_t frames, SoundFormat format) {
    return static_cast<double>(frames) / format.rate;
}

void check_sound_length(uint64_t frames, SoundFormat format, std::string_view name) {
    if (seconds_of(frames, format) > max_sound_seconds || frames > max_sound_samples / format.channels) {
        fail("{}: lasts {:.1f} s; a Sound holds at most {} s and {} samples, so load it as music", name,
             seconds_of(frames, format), max_sound_seconds, max_sound_samples);
    }
}

void check_sample_count(size_t count, SoundFormat format) {
    check_sound_format(format, "Sound");
    if (count % format.channels != 0) fail("Sound: stereo needs an even number of samples, not {}", count);
    check_sound_length(count / format.channels, format, "Sound");
}

std::vector<int16_t> quantise_samples(std::span<const float> samples, SoundFormat format) {
    check_sample_count(samples.size(), format);
    std::vector<int16_t> quantised(samples.size());
    std::ranges::transform(samples, quantised.begin(), [](float sample) { return to_16_bits(sample, "Sound"); });
    return quantised;
}

EncodedSound open_sound_file(std::span<const uint8_t> bytes, const std::string& name) {
    const bool is_ogg = has_signature(bytes, "OggS");
    if (!is_ogg && !has_signature(bytes, "RIFF")) fail("{}: is not a WAV or Ogg Vorbis file", name);
    EncodedSound sound = is_ogg ? open_ogg(bytes, name) : open_wav(bytes, name);
    if (sound.frames == 0) fail("{}: has no samples", name);
    return sound;
}

} // namespace

void check_sound_format(SoundFormat format, std::string_view name) {
    if (format.channels != 1 && format.channels != 2) {
        fail("{}: has {} channels; a sound is mono or stereo", name, format.channels);
    }
    if (format.rate < 1 || format.rate > max_sound_rate) {
        fail("{}: its rate must be within 1..{} Hz, not {}", name, max_sound_rate, format.rate);
    }
}

int16_t to_16_bits(double sample, std::string_view name) {
    if (!std::isfinite(sample)) fail("{}: a sample is not finite", name);
    return static_cast<int16_t>(std::lround(std::clamp(sample, -1.0, 1.0) * INT16_MAX));
}

Sound::Sound(std::span<const float> samples, SoundFormat format) : Sound(quantise_samples(samples, format), format) {}

Sound::Sound(std::vector<int16_t> samples, SoundFormat format) : format_(format) {
    check_sample_count(samples.size(), format);
    samples_ = std::make_shared<const std::vector<int16_t>>(std::move(samples));
}

Sound load_sound(const std::filesystem::path& path) {
    const std::vector<uint8_t> bytes = read_file(path, max_sound_file_bytes);
    const EncodedSound sound = open_sound_file(bytes, to_utf8(path));
    check_sound_length(sound.frames, sound.format, to_utf8(path));
    return Sound(sound.decode(), sound.format);
}

Music load_music(const std::filesystem::path& path) {
    Music music;
    music.name_ = to_utf8(path);
    std::vector<uint8_t> bytes = read_file(path, max_sound_file_bytes);
    const EncodedSound sound = open_sound_file(bytes, music.name_);
    // The mixer reads fewer WAV files than Keel does: it loses its place after a chunk of odd length.
    if (has_signature(bytes, "RIFF")) bytes = plain_wav(sound.decode(), sound.format);
    music.bytes_ = std::make_shared<const std::vector<uint8_t>>(std::move(bytes));
    music.seconds_ = seconds_of(sound.frames, sound.format);
    return music;
}

} // namespace keel
