#pragma once

#include <keel/core/sound.hpp>

namespace keel {

double seconds_of(uint64_t frames, SoundFormat format);

// Each throws, naming `name`, for what a Sound cannot hold.

void check_sound_format(SoundFormat format, std::string_view name);
void check_sound_length(uint64_t frames, SoundFormat format, std::string_view name);
/// Clips to -1..1.
int16_t to_16_bits(double sample, std::string_view name);

} // namespace keel
