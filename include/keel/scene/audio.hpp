#pragma once

#include <keel/assets/sound.hpp>
#include <keel/scene/node.hpp>

namespace keel {

struct PlayOptions {
    float volume = 1; ///< 1 is as recorded, and the loudest that comes out. Here and below, a negative volume throws.
    float pan = 0;    ///< -1 is the left alone and 1 the right alone. A node's direction adds to it.
    bool loop = false;
    /// For a sound from a node. With neither given, 10 metres, or the view's height under an orthographic camera.
    std::optional<float> full_volume_within{};
    /// Unless both are given, it is 20 times `full_volume_within`, or 4 times under an orthographic camera.
    std::optional<float> silent_beyond{};
};

struct MusicOptions {
    float volume = 1;
    bool loop = true;
    float fade = 0; ///< Seconds for the last piece to fade out, and then for this one to fade in.
};

/// The most sounds that play at once. One more ends the oldest that does not loop, or if all loop, does not start.
inline constexpr size_t max_voices = 1024;

namespace detail {

/// One playing of a sound, as an output reads it.
struct VoiceState {
    Sound sound;
    PlayOptions options;
    Node source;
    std::optional<vec3> position; ///< Where `source` was last seen.
    double tick_start = 0;        ///< Seconds into the sound at which the last tick began.
    double elapsed = 0;
    bool stopped = false; ///< Cut off, as opposed to having reached its end.
    vec2 gain{0};         ///< Left and right, within 0..1, with every volume applied.

    bool is_playing() const;
};

/// One playing of a piece of music, as an output reads it.
struct TrackState {
    Music music;
    MusicOptions options;
    double elapsed = 0;
    float level = 1;              ///< How far it has faded in.
    std::optional<float> leaving; ///< The seconds of its fade out, once that has begun.
    float gain = 0;

    bool is_playing() const { return music.seconds() > (options.loop ? 0 : elapsed); }
};

} // namespace detail

/// A handle to a sound that was started. It may be dropped, and once the sound has ended, using it does nothing.
class Voice {
public:
    Voice() = default;

    bool is_playing() const;
    void stop() const;
    void set_volume(float volume) const;
    void set_pan(float pan) const;

private:
    friend class Audio;
    std::weak_ptr<detail::VoiceState> state_;
};

/// What a scene sounds like, as plain data. Its answers come from game time, so they are the same with any audio
/// device or none. `App` plays it. A NaN or an infinity throws.
class Audio {
public:
    Audio() = default;
    Audio(Audio&&) = default;
    Audio& operator=(Audio&&) = default;

    Voice play(const Sound& sound, const PlayOptions& options = {});
    /// From a node, which it follows. If the node is destroyed a loop ends, and another sound finishes where it was.
    Voice play(const Sound& sound, Node source, const PlayOptions& options = {});
    /// Stops every sound but the music.
    void stop_sounds();
    size_t playing_count() const;

    /// Replaces the music. A piece that is already playing goes on, with the new options.
    void play_music(const Music& music, const MusicOptions& options = {});
    void stop_music(float fade_seconds = 0);
    /// True until the end of a fade out.
    bool is_music_playing() const;

    /// Whose ears they are. With no node, or once it is destroyed, the camera's.
    void set_listener(Node listener) { listener_ = listener; }

    // Each starts at 1. The master volume multiplies the other two.

    void set_master_volume(float volume);
    void set_effects_volume(float volume);
    void set_music_volume(float volume);
    float master_volume() const { return master_volume_; }
    float effects_volume() const { return effects_volume_; }
    float music_volume() const { return music_volume_; }

    /// Moves on by `dt` seconds, and works out how loud everything is. `App` calls it after each tick.
    void advance(float dt, Node camera = {});
    /// What sounded in the last `advance`, oldest first, for an output to play.
    const std::vector<std::shared_ptr<detail::VoiceState>>& voices() const { return voices_; }
    /// Null for no music.
    std::shared_ptr<const detail::TrackState> track() const { return track_; }

private:
    Voice start(detail::VoiceState voice);
    void advance_music(float dt);

    std::vector<std::shared_ptr<detail::VoiceState>> voices_;
    std::shared_ptr<detail::TrackState> track_;
    std::shared_ptr<detail::TrackState> next_track_;
    Node listener_;
    float master_volume_ = 1;
    float effects_volume_ = 1;
    float music_volume_ = 1;
};

} // namespace keel
