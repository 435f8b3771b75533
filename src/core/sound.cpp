#include "core/fail.hpp"
#include "core/sound_checks.hpp"

#include <algorithm>
#include <cmath>

namespace keel {
namespace {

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

} // namespace

double seconds_of(uint64_t frames, SoundFormat format) {
    return static_cast<double>(frames) / format.rate;
}

void check_sound_length(uint64_t frames, SoundFormat format, std::string_view name) {
    if (seconds_of(frames, format) > max_sound_seconds || frames > max_sound_samples / format.channels) {
        fail("{}: lasts {:.1f} s; a Sound holds at most {} s and {} samples, so load it as music", name,
             seconds_of(frames, format), max_sound_seconds, max_sound_samples);
    }
}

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

} // namespace keel
