#include "sound_files.hpp"

#include <keel/math/view.hpp>
#include <keel/scene/audio.hpp>
#include <keel/scene/scene.hpp>

#include "support/errors.hpp"
#include "support/near.hpp"
#include "support/scratch_folder.hpp"

namespace keel::test {
namespace {

class SceneAudio : public ::testing::Test {
protected:
    void pass(float seconds) { audio.advance(seconds, camera); }
    vec2 gain_from(vec3 position, const PlayOptions& options = {}) {
        audio.play(second, scene.add().set_local_position(position), options);
        pass(0);
        return audio.voices().back()->gain;
    }
    Music music_of(size_t seconds) const {
        write_file(folder / "music.wav", wav_file(std::vector<float>(seconds), {1, 1}));
        return load_music(folder / "music.wav");
    }

    ScratchFolder folder;
    Scene scene;
    Audio& audio = scene.audio();
    Node camera = scene.add();
    Sound second = steady_sound(1, {100, 1});
};

TEST_F(SceneAudio, ASoundEndsByGameTimeAndItsHandleThenDoesNothing) {
    const Voice once = audio.play(second);
    const Voice looped = audio.play(second, {.loop = true});
    pass(0.75f);
    EXPECT_TRUE(once.is_playing());
    pass(0.25f);
    EXPECT_FALSE(once.is_playing());
    pass(5);
    once.set_volume(1);
    once.stop();
    EXPECT_TRUE(looped.is_playing());
    looped.stop();
    EXPECT_EQ(audio.playing_count(), 0);
    pass(0);
    EXPECT_TRUE(audio.voices().empty());
    EXPECT_FALSE(audio.play(Sound(), {.loop = true}).is_playing());
}

TEST_F(SceneAudio, AFloodEndsTheOldestAndSparesLoops) {
    const Voice looped = audio.play(second, {.loop = true});
    const Voice oldest = audio.play(second);
    for (size_t count = 0; count < 2 * max_voices; ++count) ASSERT_TRUE(audio.play(second).is_playing());
    EXPECT_EQ(audio.voices().size(), max_voices);
    EXPECT_TRUE(looped.is_playing());
    EXPECT_FALSE(oldest.is_playing());
}

TEST_F(SceneAudio, DestroyingItsNodeEndsALoopAndLetsABangFinishInPlace) {
    const Node ship = scene.add().set_local_position({5, 0, 0});
    const Voice engine = audio.play(second, ship, {.loop = true});
    const Voice bang = audio.play(second, ship);
    ship.destroy();
    EXPECT_FALSE(engine.is_playing());
    pass(0.5f);
    EXPECT_TRUE(bang.is_playing());
    EXPECT_EQ(audio.voices().back()->gain, vec2(0, 1));
    EXPECT_ERROR(audio.play(second, ship), "Audio::play: the node does not exist");
}

TEST_F(SceneAudio, DistanceAndDirectionAreTheListeners) {
    EXPECT_EQ(gain_from({0, 0, 0}), vec2(1));
    EXPECT_EQ(gain_from({0, 0, -10}), vec2(1));
    EXPECT_NEAR(gain_from({0, 0, -20}).x, 0.5 * 180 / 190, 1e-5);
    EXPECT_EQ(gain_from({0, 0, -200}), vec2(0));
    EXPECT_EQ(gain_from({0, 0, -6}, {.silent_beyond = 5}), vec2(0));
    EXPECT_EQ(gain_from({0, 0, -500}, {.full_volume_within = 500}), vec2(1));
    EXPECT_EQ(gain_from({3e38f, 3e38f, 0}), vec2(0));

    const Node listener = scene.add().set_local_position({1000, 0, 0}).turn(degrees(180));
    audio.set_listener(listener);
    EXPECT_TRUE(is_near(gain_from({1005, 0, 0}), vec2(1, 0)));
    listener.destroy();
    EXPECT_EQ(gain_from({5, 0, 0}), vec2(0, 1));
}

TEST_F(SceneAudio, InAFlatViewDepthIsIgnoredAndTheScaleIsThePictures) {
    camera.attach(Lens{.projection = Projection::Orthographic, .height = 720});
    camera.set_local_position({0, 0, 5000});
    EXPECT_EQ(gain_from({0, 300, -40}), vec2(1));
    EXPECT_EQ(gain_from({360, 0, 0}), vec2(0.5f, 1));
    EXPECT_EQ(gain_from({-4 * 720, 0, 0}), vec2(0));
    audio.set_listener(scene.add().set_heading_2d(degrees(180)));
    EXPECT_EQ(gain_from({360, 0, 0}), vec2(0.5f, 1)) << "a player who turns does not swap the sides";
}

TEST_F(SceneAudio, MusicFadesOutThenTheNextFadesIn) {
    const Music first = music_of(100);
    audio.play_music(first);
    pass(1);
    audio.play_music(first, {.volume = 0.5f});
    pass(1);
    EXPECT_EQ(audio.track()->elapsed, 2) << "the same piece goes on";

    audio.play_music(music_of(3), {.loop = false, .fade = 2});
    pass(1);
    EXPECT_EQ(audio.track()->gain, 0.25f);
    pass(1);
    EXPECT_EQ(audio.track()->music.seconds(), 3);
    EXPECT_EQ(audio.track()->gain, 0.5f);
    pass(1);
    EXPECT_TRUE(audio.is_music_playing());
    pass(1);
    EXPECT_FALSE(audio.is_music_playing());

    audio.play_music(first);
    pass(1);
    audio.stop_music(2);
    pass(1);
    EXPECT_TRUE(audio.is_music_playing());
    pass(1);
    EXPECT_FALSE(audio.is_music_playing());
}

TEST_F(SceneAudio, BadNumbersAreRefused) {
    EXPECT_ERROR(audio.play(second, {.volume = -1}), "Audio::play: the volume");
    EXPECT_ERROR(audio.play(second, {.pan = NAN}), "pan is not finite");
    EXPECT_ERROR(audio.play(second, camera, {.full_volume_within = 5, .silent_beyond = 4}), "silent_beyond");
    EXPECT_ERROR(audio.set_master_volume(INFINITY), "set_master_volume");
    EXPECT_ERROR(audio.stop_music(-1), "fade");
    EXPECT_EQ(audio.playing_count(), 0);
}

} // namespace
} // namespace keel::test
