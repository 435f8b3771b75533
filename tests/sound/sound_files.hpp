#pragma once

#include <keel/assets/sound.hpp>
#include <keel/core/files.hpp>

namespace keel::test {

/// A 440 Hz tone at half of full scale. In stereo, the right side is at a quarter.
std::vector<float> tone(size_t frames, SoundFormat format);

struct WavStyle {
    int bits = 16;
    bool floats = false;
    bool extensible = false;
};

/// With a chunk of odd length before the samples, as editors write.
std::string wav_file(std::span<const float> samples, SoundFormat format, WavStyle style = {});
std::string ogg_file(std::span<const float> samples, SoundFormat format);

/// One level throughout, so that a sample of the output shows the gain.
inline Sound steady_sound(double seconds, SoundFormat format = {}, float level = 0.5f) {
    return Sound(std::vector(static_cast<size_t>(seconds * format.rate) * format.channels, level), format);
}

} // namespace keel::test
