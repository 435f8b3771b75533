#pragma once

#include <keel/core/sound.hpp>
#include <keel/math/types.hpp>

namespace keel::platform {

/// The audio device: a few channels of sounds, and one piece of music. Gains are within 0..1.
class Speaker {
public:
    static constexpr int channels = 32;

    /// Null, and nothing is printed, where there is no device or the process already has its one mixer in use.
    static std::unique_ptr<Speaker> open();
    ~Speaker();

    /// Replaces what the channel plays. A sound that does not loop starts `skip` seconds in.
    void play(int channel, const Sound& sound, vec2 gain, bool loop, double skip);
    void set_gain(int channel, vec2 gain);
    void stop(int channel);
    bool is_busy(int channel) const;

    void play_music(const Music& music, float gain, bool loop);
    void set_music_gain(float gain);
    void stop_music();

private:
    Speaker();

    struct State;
    std::unique_ptr<State> state_;
};

} // namespace keel::platform
