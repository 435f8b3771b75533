#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace keel {

struct SoundFormat {
    int rate = 44100; ///< Frames a second, within 1..max_sound_rate.
    int channels = 1; ///< 1, or 2 with the left sample of each frame first.
};

inline constexpr int max_sound_rate = 768000;
/// The longest Sound, and the most samples in one. Anything longer is for `load_music`.
inline constexpr double max_sound_seconds = 600;
inline constexpr size_t max_sound_samples = size_t{1} << 26;

/// A sound effect, as 16-bit samples in memory. It never changes, and copies share it.
class Sound {
public:
    /// No samples: playing it does nothing.
    Sound() = default;
    /// From samples within -1..1; louder ones are clipped.
    /// Throws if one is not finite, the last frame is not whole, or the format or length is out of range.
    explicit Sound(std::span<const float> samples, SoundFormat format = {});
    explicit Sound(std::vector<int16_t> samples, SoundFormat format = {});

    std::span<const int16_t> samples() const { return samples_ ? *samples_ : std::span<const int16_t>(); }
    SoundFormat format() const { return format_; }
    double seconds() const { return static_cast<double>(samples().size()) / format_.channels / format_.rate; }

    /// The same for copies, and expired once the last has gone: a key for what is made from it.
    std::weak_ptr<const void> identity() const { return samples_; }

private:
    std::shared_ptr<const std::vector<int16_t>> samples_;
    SoundFormat format_;
};

/// A long piece that stays compressed, and is decoded as it plays. Copies share it.
class Music {
public:
    /// None: playing it is silence.
    Music() = default;
    /// From a file that has been checked, as `load_music` does.
    Music(std::vector<uint8_t> bytes, std::string name, double seconds)
        : bytes_(std::make_shared<const std::vector<uint8_t>>(std::move(bytes))),
          name_(std::move(name)),
          seconds_(seconds) {}

    double seconds() const { return seconds_; }
    /// A whole Ogg or WAV file, and the name that it was loaded from.
    std::span<const uint8_t> bytes() const { return bytes_ ? *bytes_ : std::span<const uint8_t>(); }
    const std::string& name() const { return name_; }

private:
    std::shared_ptr<const std::vector<uint8_t>> bytes_;
    std::string name_;
    double seconds_ = 0;
};

} // namespace keel
