#pragma once

#include <keel/core/sound.hpp>

#include <filesystem>

namespace keel {

/// Each reads a mono or stereo WAV or Ogg Vorbis file, on any thread and with no audio device.
/// Throws, naming the file, if it is damaged, cut short, too long or of another kind.
Sound load_sound(const std::filesystem::path& path);
Music load_music(const std::filesystem::path& path);

/// Music from samples, such as a tune that the program has synthesised.
Music to_music(const Sound& sound);

} // namespace keel
