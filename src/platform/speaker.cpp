#include "platform/speaker.hpp"

#include <keel/core/log.hpp>

#include "platform/subsystem.hpp"

#include <SDL.h>
#include <SDL_mixer.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

namespace keel::platform {
namespace {

constexpr SoundFormat mixer_format{.rate = 44100, .channels = 2};
constexpr int mixer_buffer_frames = 1024;
constexpr float full_panning = 255;

/// While one exists, ALSA keeps to itself the pages that it prints about a missing sound card. SDL has no such switch.
class QuietAlsa {
public:
    QuietAlsa() { set_handler(ignore); }
    ~QuietAlsa() {
        set_handler(nullptr);
        SDL_UnloadObject(library_);
    }
    QuietAlsa(const QuietAlsa&) = delete;
    QuietAlsa& operator=(const QuietAlsa&) = delete;

private:
    using Handler = void (*)(const char*, int, const char*, int, const char*, ...);

    static void ignore(const char*, int, const char*, int, const char*, ...) {}

    void set_handler(Handler handler) const {
        void* setter = library_ != nullptr ? SDL_LoadFunction(library_, "snd_lib_error_set_handler") : nullptr;
        if (setter != nullptr) reinterpret_cast<int (*)(Handler)>(setter)(handler);
    }

    void* library_ = SDL_LoadObject("libasound.so.2");
};

/// No samples if SDL cannot convert it.
Sound to_mixer_format(const Sound& sound) {
    const std::span<const int16_t> samples = sound.samples();
    SDL_AudioCVT plan;
    if (SDL_BuildAudioCVT(&plan, AUDIO_S16SYS, static_cast<Uint8>(sound.format().channels), sound.format().rate,
                          AUDIO_S16SYS, mixer_format.channels, mixer_format.rate) < 0) {
        return {};
    }
    const auto work = std::make_unique_for_overwrite<int16_t[]>(samples.size() * plan.len_mult);
    std::ranges::copy(samples, work.get());
    plan.buf = reinterpret_cast<Uint8*>(work.get());
    plan.len = static_cast<int>(samples.size_bytes());
    if (SDL_ConvertAudio(&plan) < 0) return {};
    return Sound(std::vector(work.get(), work.get() + plan.len_cvt / sizeof(int16_t)), mixer_format);
}

} // namespace

struct Speaker::State {
    /// The mixer's thread reads both until the channel is halted.
    struct Channel {
        Sound sound;
        Mix_Chunk chunk{};
    };

    Sound prepare(const Sound& sound) {
        if (sound.format().rate == mixer_format.rate && sound.format().channels == mixer_format.channels) return sound;
        if (const auto found = converted.find(sound.identity()); found != converted.end()) return found->second;
        std::erase_if(converted, [](const auto& entry) { return entry.first.expired(); });
        return converted[sound.identity()] = to_mixer_format(sound);
    }

    Subsystem subsystem;
    bool is_open = false;
    std::map<std::weak_ptr<const void>, Sound, std::owner_less<>> converted;
    std::array<Channel, channels> playing;
    Music music;
    Mix_Music* stream = nullptr;
};

Speaker::Speaker() : state_(std::make_unique<State>()) {}

std::unique_ptr<Speaker> Speaker::open() {
    if (Mix_QuerySpec(nullptr, nullptr, nullptr) != 0) return nullptr;
    std::unique_ptr<Speaker> speaker(new Speaker());
    const QuietAlsa quiet;
    if (!speaker->state_->subsystem.start(SDL_INIT_AUDIO) ||
        Mix_OpenAudioDevice(mixer_format.rate, AUDIO_S16SYS, mixer_format.channels, mixer_buffer_frames, nullptr, 0) !=
            0) {
        return nullptr;
    }
    speaker->state_->is_open = true;
    Mix_AllocateChannels(channels);
    return speaker;
}

Speaker::~Speaker() {
    if (!state_->is_open) return;
    stop_music();
    Mix_CloseAudio();
    Mix_Quit();
}

void Speaker::play(int channel, const Sound& sound, vec2 gain, bool loop, double skip) {
    stop(channel);
    State::Channel& slot = state_->playing[channel];
    slot.sound = state_->prepare(sound);
    const size_t skipped = loop ? 0 : static_cast<size_t>(skip * mixer_format.rate) * mixer_format.channels;
    if (skipped >= slot.sound.samples().size()) return;

    const std::span<const int16_t> samples = slot.sound.samples().subspan(skipped);
    // The mixer only reads a chunk, though its type does not say so.
    slot.chunk = {.abuf = reinterpret_cast<Uint8*>(const_cast<int16_t*>(samples.data())),
                  .alen = static_cast<Uint32>(samples.size_bytes()),
                  .volume = MIX_MAX_VOLUME};
    set_gain(channel, gain);
    Mix_PlayChannel(channel, &slot.chunk, loop ? -1 : 0);
}

void Speaker::set_gain(int channel, vec2 gain) {
    // The volume has only 128 steps, so it is rounded up and the panning takes off the rest.
    const float volume = std::max(1.0f, std::ceil(std::max(gain.x, gain.y) * MIX_MAX_VOLUME));
    const vec2 sides = glm::round(gain * (MIX_MAX_VOLUME / volume * full_panning));
    Mix_Volume(channel, static_cast<int>(volume));
    Mix_SetPanning(channel, static_cast<Uint8>(sides.x), static_cast<Uint8>(sides.y));
}

void Speaker::stop(int channel) {
    Mix_HaltChannel(channel);
    state_->playing[channel] = {};
}

bool Speaker::is_busy(int channel) const {
    return Mix_Playing(channel) != 0;
}

void Speaker::play_music(const Music& music, float gain, bool loop) {
    stop_music();
    state_->music = music;
    state_->stream =
        Mix_LoadMUS_RW(SDL_RWFromConstMem(music.bytes().data(), static_cast<int>(music.bytes().size())), 1);
    set_music_gain(gain);
    if (state_->stream == nullptr || Mix_PlayMusic(state_->stream, loop ? -1 : 1) != 0) {
        log_warning(fmt::format("{}: cannot be played: {}", music.name(), Mix_GetError()));
    }
}

void Speaker::set_music_gain(float gain) {
    Mix_VolumeMusic(static_cast<int>(std::lround(gain * MIX_MAX_VOLUME)));
}

void Speaker::stop_music() {
    Mix_FreeMusic(std::exchange(state_->stream, nullptr));
    state_->music = {};
}

} // namespace keel::platform
