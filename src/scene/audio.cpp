#include <keel/scene/audio.hpp>

#include <keel/scene/scene.hpp>

#include "core/fail.hpp"
#include "scene/ears.hpp"

#include <algorithm>
#include <cmath>

namespace keel {
namespace {

float checked_amount(float value, const char* call, const char* what = "volume") {
    if (!(value >= 0 && std::isfinite(value))) fail("{}: the {} must be 0 or more, not {}", call, what, value);
    return value;
}

float checked_pan(float pan, const char* call) {
    if (!std::isfinite(pan)) fail("{}: the pan is not finite", call);
    return pan;
}

void check_play_options(const PlayOptions& options) {
    const char* const call = "Audio::play";
    checked_amount(options.volume, call);
    checked_pan(options.pan, call);
    for (const std::optional<float>& distance : {options.full_volume_within, options.silent_beyond}) {
        if (distance && !(*distance > 0 && std::isfinite(*distance))) {
            fail("{}: a distance must be above 0, not {}", call, *distance);
        }
    }
    if (options.silent_beyond && options.silent_beyond < options.full_volume_within) {
        fail("{}: silent_beyond is less than full_volume_within", call);
    }
}

/// Panning turns the far side down and leaves the near one, so that a sound in the middle is as it was recorded.
vec2 stereo_gain(float volume, float pan) {
    return volume * glm::clamp(vec2(1 - pan, 1 + pan), 0.0f, 1.0f);
}

float scaled_volume(float volume, float group, float master) {
    return static_cast<float>(std::min(double{volume} * group * master, 1.0));
}

} // namespace

Audio& Scene::audio() const {
    return shared<Audio>();
}

bool detail::VoiceState::is_playing() const {
    if (stopped) return false;
    return options.loop ? !position || source.exists() : elapsed < sound.seconds();
}

bool Voice::is_playing() const {
    const auto state = state_.lock();
    return state && state->is_playing();
}

void Voice::stop() const {
    if (const auto state = state_.lock()) state->stopped = true;
}

void Voice::set_volume(float volume) const {
    checked_amount(volume, "Voice::set_volume");
    if (const auto state = state_.lock()) state->options.volume = volume;
}

void Voice::set_pan(float pan) const {
    checked_pan(pan, "Voice::set_pan");
    if (const auto state = state_.lock()) state->options.pan = pan;
}

Voice Audio::play(const Sound& sound, const PlayOptions& options) {
    return start({.sound = sound, .options = options});
}

Voice Audio::play(const Sound& sound, Node source, const PlayOptions& options) {
    if (!source) fail("Audio::play: the node does not exist");
    return start({.sound = sound, .options = options, .source = source, .position = source.world_position()});
}

Voice Audio::start(detail::VoiceState voice) {
    check_play_options(voice.options);
    if (voice.sound.samples().empty()) return {};
    if (voices_.size() == max_voices) {
        auto spare = std::ranges::find_if(voices_, [](const auto& old) { return !old->is_playing(); });
        if (spare == voices_.end()) {
            spare = std::ranges::find_if(voices_, [](const auto& old) { return !old->options.loop; });
        }
        if (spare == voices_.end()) return {};
        (*spare)->stopped = true;
        voices_.erase(spare);
    }
    Voice handle;
    handle.state_ = voices_.emplace_back(std::make_shared<detail::VoiceState>(std::move(voice)));
    return handle;
}

void Audio::stop_sounds() {
    for (const auto& voice : voices_) voice->stopped = true;
}

size_t Audio::playing_count() const {
    return std::ranges::count_if(voices_, [](const auto& voice) { return voice->is_playing(); });
}

void Audio::play_music(const Music& music, const MusicOptions& options) {
    checked_amount(options.volume, "Audio::play_music");
    checked_amount(options.fade, "Audio::play_music", "fade");
    const bool goes_on = track_ && track_->is_playing() && track_->music.bytes().data() == music.bytes().data() &&
                         track_->options.loop == options.loop;
    if (goes_on) {
        track_->options = options;
        track_->leaving.reset();
        next_track_.reset();
        return;
    }
    stop_music(options.fade);
    if (music.bytes().empty()) return;
    (track_ ? next_track_ : track_) =
        std::make_shared<detail::TrackState>(detail::TrackState{.music = music, .options = options, .level = 0});
}

void Audio::stop_music(float fade_seconds) {
    checked_amount(fade_seconds, "Audio::stop_music", "fade");
    next_track_.reset();
    if (track_ && track_->is_playing() && track_->level > 0 && fade_seconds > 0) {
        track_->leaving = fade_seconds;
    } else {
        track_.reset();
    }
}

bool Audio::is_music_playing() const {
    return next_track_ || (track_ && track_->is_playing());
}

void Audio::set_master_volume(float volume) {
    master_volume_ = checked_amount(volume, "Audio::set_master_volume");
}

void Audio::set_effects_volume(float volume) {
    effects_volume_ = checked_amount(volume, "Audio::set_effects_volume");
}

void Audio::set_music_volume(float volume) {
    music_volume_ = checked_amount(volume, "Audio::set_music_volume");
}

void Audio::advance(float dt, Node camera) {
    checked_amount(dt, "Audio::advance", "time");
    advance_music(dt);
    std::erase_if(voices_, [](const auto& voice) { return !voice->is_playing(); });
    if (voices_.empty()) return;

    const Ears ears(listener_, camera);
    for (const auto& voice : voices_) {
        if (voice->source) voice->position = voice->source.world_position();
        const Heard heard = voice->position ? ears.hear(*voice->position, voice->options) : Heard();
        const float volume = scaled_volume(voice->options.volume * heard.volume, effects_volume_, master_volume_);
        voice->gain = stereo_gain(volume, voice->options.pan + heard.pan);
        voice->tick_start = voice->elapsed;
        voice->elapsed += dt;
    }
}

void Audio::advance_music(float dt) {
    if (track_ && track_->leaving) {
        track_->level -= dt / *track_->leaving;
        if (track_->level <= 0 || !track_->is_playing()) track_ = std::move(next_track_);
    }
    if (!track_) return;
    const float fade = track_->options.fade;
    if (!track_->leaving) track_->level = fade > 0 ? std::min(track_->level + dt / fade, 1.0f) : 1;
    track_->gain = scaled_volume(track_->options.volume, music_volume_, master_volume_) * track_->level;
    track_->elapsed += dt;
}

} // namespace keel
