#pragma once

#include <keel/assets/sound.hpp>

#include <functional>

namespace keel {

/// A sound file that has been checked and not yet decoded. It points into the file's bytes.
struct EncodedSound {
    SoundFormat format;
    uint64_t frames = 0;
    std::function<std::vector<int16_t>()> decode;
};

// Each throws, naming `name`, unless the file is whole.

EncodedSound open_wav(std::span<const uint8_t> bytes, const std::string& name);
EncodedSound open_ogg(std::span<const uint8_t> bytes, const std::string& name);

/// A 16-bit WAV file with nothing in it but the format and the samples.
std::vector<uint8_t> plain_wav(std::span<const int16_t> samples, SoundFormat format);

void check_sound_format(SoundFormat format, std::string_view name);
/// Clips to -1..1. Throws if it is not finite.
int16_t to_16_bits(double sample, std::string_view name);

} // namespace keel
