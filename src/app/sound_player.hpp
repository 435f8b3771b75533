#pragma once

#include <keel/scene/audio.hpp>
#include <keel/scene/scene.hpp>

#include "platform/speaker.hpp"

#include <array>

namespace keel {

/// Plays what a scene's audio asks for. It opens the device when there is first something to hear.
class SoundPlayer {
public:
    /// Call after each tick.
    void update(Scene& scene, Node camera, float dt, bool headless);

private:
    using VoicePointer = std::shared_ptr<const detail::VoiceState>;

    void update_voices(const Audio& audio);
    void update_music(const Audio& audio);
    int spare_channel(const std::vector<VoicePointer>& wanted) const;

    bool tried_to_open_ = false;
    std::unique_ptr<platform::Speaker> speaker_;
    std::array<VoicePointer, platform::Speaker::channels> on_channel_;
    std::shared_ptr<const detail::TrackState> track_;
};

} // namespace keel
