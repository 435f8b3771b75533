#include "sound_files.hpp"

#include "app/sound_player.hpp"
#include "support/virtual_display.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstring>

namespace keel::test {
namespace {

/// SDL's disk driver writes what a device would be given.
class SoundOutput : public ::testing::Test {
protected:
    static constexpr size_t frame_bytes = 4;
    /// More than the mixer's buffer and the file's can hold back.
    static constexpr size_t settling_frames = 5000;

    void tick(float dt = 0.01f) { player.update(scene, camera, dt, false); }
    size_t frames_written() const { return std::filesystem::file_size(output) / frame_bytes; }

    /// Runs a tick, and returns all that has come out once `count` more frames have.
    std::vector<vec2> frames_after(size_t count, float dt = 0.01f) {
        tick(dt);
        for (const size_t end = frames_written() + count; frames_written() < end;) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        const std::vector<uint8_t> bytes = read_file(output);
        std::vector<vec2> frames;
        for (size_t at = 0; at + frame_bytes <= bytes.size(); at += frame_bytes) {
            int16_t sides[2];
            std::memcpy(sides, &bytes[at], frame_bytes);
            frames.push_back(vec2(sides[0], sides[1]) / 32768.0f);
        }
        return frames;
    }

    ::testing::AssertionResult settles_at(float left, float right, float dt = 0.01f) {
        const vec2 level = frames_after(settling_frames, dt).back();
        if (glm::distance(level, vec2(left, right)) < 0.005f) return ::testing::AssertionSuccess();
        return ::testing::AssertionFailure() << "left " << level.x << ", right " << level.y;
    }

    Music music_from(const std::string& bytes) const {
        write_file(folder / "music", bytes);
        return load_music(folder / "music");
    }

    ScratchFolder folder;
    std::filesystem::path output = folder / "output.raw";
    ScopedVariable driver{"SDL_AUDIODRIVER", "disk"};
    ScopedVariable file{"SDL_DISKAUDIOFILE", output.string().c_str()};
    ScopedVariable delay{"SDL_DISKAUDIODELAY", "2"};
    Scene scene;
    Audio& audio = scene.audio();
    Node camera = scene.add();
    SoundPlayer player;
    Sound half = steady_sound(0.1);
};

TEST_F(SoundOutput, VolumesMultiplyAndPanningTurnsOneSideDown) {
    const Voice voice = audio.play(half, {.volume = 0.5f, .pan = -1, .loop = true});
    for (const vec2 frame : frames_after(settling_frames)) ASSERT_EQ(frame.y, 0) << "panned from its first sample";
    EXPECT_TRUE(settles_at(0.25f, 0));
    voice.set_volume(1);
    voice.set_pan(0);
    EXPECT_TRUE(settles_at(0.5f, 0.5f));
    voice.set_pan(0.5f);
    audio.set_master_volume(0.5f);
    audio.set_effects_volume(0.8f);
    audio.set_music_volume(0);
    EXPECT_TRUE(settles_at(0.1f, 0.2f));
    voice.stop();
    EXPECT_TRUE(settles_at(0, 0));
}

TEST_F(SoundOutput, ASoundFollowsItsNodeAndALoopEndsWithIt) {
    const Node ship = scene.add().set_local_position({-5, 0, 0});
    audio.play(half, ship, {.loop = true});
    EXPECT_TRUE(settles_at(0.5f, 0));
    ship.set_local_position({20, 0, 0});
    EXPECT_TRUE(settles_at(0, 0.25f * 180 / 190));
    camera.set_local_position({20, 0, 5});
    EXPECT_TRUE(settles_at(0.5f, 0.5f));
    ship.destroy();
    EXPECT_TRUE(settles_at(0, 0));
}

TEST_F(SoundOutput, ASoundOfAnyRateLastsItsLengthThoughGameTimeRunsAhead) {
    int64_t before = 0;
    for (const SoundFormat format : {SoundFormat{1000, 1}, {8000, 2}, {44100, 2}, {48000, 1}, {768000, 2}}) {
        audio.play(steady_sound(0.1, format));
        tick(1);
        const int64_t loud =
            std::ranges::count_if(frames_after(4410 + settling_frames), [](vec2 frame) { return frame.y > 0.25f; });
        EXPECT_NEAR(static_cast<double>(loud - std::exchange(before, loud)), 4410, 50) << format.rate;
    }
}

TEST_F(SoundOutput, TheLoudestGetTheChannelsAndTheRestComeBack) {
    const Sound faint = steady_sound(0.1, {}, 0.02f);
    for (int count = 0; count < 100; ++count) audio.play(faint, {.volume = 0.5f, .pan = -1, .loop = true});
    EXPECT_TRUE(settles_at(32 * 0.01f, 0));
    const Voice loud = audio.play(half, {.pan = 1, .loop = true});
    EXPECT_TRUE(settles_at(31 * 0.01f, 0.5f));
    loud.stop();
    EXPECT_TRUE(settles_at(32 * 0.01f, 0));
}

TEST_F(SoundOutput, MusicLoopsFadesAndHasItsOwnVolume) {
    audio.set_effects_volume(0);
    audio.play_music(music_from(wav_file(std::vector(1000, 0.5f), {}, {24})), {.fade = 2});
    EXPECT_TRUE(settles_at(0.25f, 0.25f, 1));
    EXPECT_TRUE(settles_at(0.5f, 0.5f, 1));
    audio.set_music_volume(0.5f);
    EXPECT_TRUE(settles_at(0.25f, 0.25f));
    audio.stop_music(2);
    EXPECT_TRUE(settles_at(0.125f, 0.125f, 1));
    EXPECT_TRUE(settles_at(0, 0, 1));
}

TEST_F(SoundOutput, OggMusicIsStreamedToItsEnd) {
    const SoundFormat format{48000, 2};
    audio.play_music(music_from(ogg_file(tone(9600, format), format)), {.loop = false});
    const std::vector<vec2> frames = frames_after(8820 + 2 * settling_frames);
    vec2 energy(0);
    for (const vec2 frame : frames) energy += frame * frame;
    // A sine's mean square is half its peak's.
    EXPECT_NEAR(energy.x, 8820 * 0.125, 60);
    EXPECT_NEAR(energy.y, 8820 * 0.03125, 20);
    EXPECT_EQ(frames.back(), vec2(0));
}

TEST_F(SoundOutput, NoDeviceIsOpenedForSilenceOrHeadless) {
    tick();
    audio.play(half);
    player.update(scene, camera, 0.01f, true);
    EXPECT_FALSE(std::filesystem::exists(output));
    tick();
    EXPECT_TRUE(std::filesystem::exists(output));
}

TEST_F(SoundOutput, WithNoDeviceNothingIsSaidAndSoundsStillEnd) {
    write_file(folder / "no-cards.conf", std::string_view("\n"));
    const ScopedVariable cards("ALSA_CONFIG_PATH", (folder / "no-cards.conf").string().c_str());
    driver.set("alsa");
    ::testing::internal::CaptureStderr();
    const Voice voice = audio.play(half);
    tick(1);
    EXPECT_EQ(::testing::internal::GetCapturedStderr(), "");
    EXPECT_FALSE(voice.is_playing());
}

} // namespace
} // namespace keel::test
