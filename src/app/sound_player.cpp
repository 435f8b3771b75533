#include "app/sound_player.hpp"

#include <algorithm>

namespace keel {
namespace {

using platform::Speaker;

float loudness(const std::shared_ptr<const detail::VoiceState>& voice) {
    return std::max(voice->gain.x, voice->gain.y);
}

/// The voices that get a channel: the loudest, and among equals loops first and then the newest.
std::vector<std::shared_ptr<const detail::VoiceState>> most_audible(const Audio& audio) {
    std::vector<std::shared_ptr<const detail::VoiceState>> voices(audio.voices().rbegin(), audio.voices().rend());
    if (voices.size() <= Speaker::channels) return voices;
    std::ranges::stable_sort(voices, std::greater(),
                             [](const auto& voice) { return std::pair(loudness(voice), voice->options.loop); });
    voices.resize(Speaker::channels);
    return voices;
}

} // namespace

void SoundPlayer::update(Scene& scene, Node camera, float dt, bool headless) {
    Audio& audio = scene.audio();
    audio.advance(dt, camera);
    if (!headless && !tried_to_open_ && (!audio.voices().empty() || audio.track())) {
        tried_to_open_ = true;
        speaker_ = Speaker::open();
    }
    if (!speaker_) return;
    update_voices(audio);
    update_music(audio);
}

void SoundPlayer::update_voices(const Audio& audio) {
    // The device lags behind game time, so a sound that has reached its end is left to ring out.
    for (int channel = 0; channel < Speaker::channels; ++channel) {
        VoicePointer& voice = on_channel_[channel];
        if (voice && !voice->is_playing() && (voice->stopped || voice->options.loop)) {
            speaker_->stop(channel);
            voice.reset();
        }
    }
    const std::vector<VoicePointer> wanted = most_audible(audio);
    for (const VoicePointer& voice : wanted) {
        if (const auto found = std::ranges::find(on_channel_, voice); found != on_channel_.end()) {
            speaker_->set_gain(static_cast<int>(found - on_channel_.begin()), voice->gain);
            continue;
        }
        const int channel = spare_channel(wanted);
        on_channel_[channel] = voice;
        speaker_->play(channel, voice->sound, voice->gain, voice->options.loop, voice->tick_start);
    }
}

// There is always one, because no more are wanted than there are channels.
int SoundPlayer::spare_channel(const std::vector<VoicePointer>& wanted) const {
    int spare = 0;
    for (int channel = 0; channel < Speaker::channels; ++channel) {
        if (std::ranges::find(wanted, on_channel_[channel]) != wanted.end()) continue;
        if (!speaker_->is_busy(channel)) return channel;
        spare = channel;
    }
    return spare;
}

void SoundPlayer::update_music(const Audio& audio) {
    if (audio.track() == track_) {
        if (track_) speaker_->set_music_gain(track_->gain);
        return;
    }
    track_ = audio.track();
    if (track_) {
        speaker_->play_music(track_->music, track_->gain, track_->options.loop);
    } else {
        speaker_->stop_music();
    }
}

} // namespace keel
