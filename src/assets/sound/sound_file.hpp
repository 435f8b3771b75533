#pragma once

#include <keel/assets/sound.hpp>

#include <sndfile.h>

namespace keel {

/// A file in memory, for libsndfile to read or write.
struct MemoryFile {
    std::vector<uint8_t> bytes;
    sf_count_t position = 0;
};

/// A WAV or Ogg Vorbis file that has been read and checked, and not yet decoded.
class SoundFile {
public:
    /// Throws, naming the file, unless it is whole.
    explicit SoundFile(const std::filesystem::path& path);
    SoundFile(const SoundFile&) = delete;
    SoundFile& operator=(const SoundFile&) = delete;

    const std::string& name() const { return name_; }
    SoundFormat format() const { return {.rate = info_.samplerate, .channels = info_.channels}; }
    uint64_t frames() const { return static_cast<uint64_t>(info_.frames); }

    // Call one of these, once.

    std::vector<int16_t> decode();
    /// The file in a form that the mixer can stream.
    std::vector<uint8_t> to_music();

private:
    std::string name_;
    MemoryFile file_;
    bool is_ogg_ = false;
    SF_INFO info_{};
    std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> decoder_{nullptr, sf_close};
};

/// A whole 16-bit WAV file.
std::vector<uint8_t> encode_wav(std::span<const int16_t> samples, SoundFormat format);

} // namespace keel
