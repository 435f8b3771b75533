#include "sound_files.hpp"

#include <keel/gameplay/asset_cache.hpp>

#include "support/errors.hpp"
#include "support/scratch_folder.hpp"

#include <cmath>

namespace keel::test {
namespace {

class LoadSound : public ::testing::Test {
protected:
    Sound load(const std::string& bytes) const {
        write_file(path, bytes);
        return load_sound(path);
    }

    static void expect_tone(const Sound& sound, size_t frames, SoundFormat format, double tolerance) {
        const std::vector<float> expected = tone(frames, format);
        ASSERT_EQ(sound.samples().size(), expected.size());
        EXPECT_EQ(sound.format().rate, format.rate);
        EXPECT_EQ(sound.format().channels, format.channels);
        double squared_error = 0;
        for (size_t at = 0; at < expected.size(); ++at) {
            squared_error += std::pow(sound.samples()[at] / 32768.0 - expected[at], 2);
        }
        EXPECT_LT(std::sqrt(squared_error / static_cast<double>(expected.size())), tolerance);
    }

    ScratchFolder folder;
    std::filesystem::path path = folder / "boom.snd";
};

TEST_F(LoadSound, MusicMadeFromASoundHoldsItsSamples) {
    const SoundFormat format{22050, 2};
    const Sound sound(tone(441, format), format);
    const Music music = to_music(sound);
    EXPECT_DOUBLE_EQ(music.seconds(), 0.02);
    expect_tone(load({music.bytes().begin(), music.bytes().end()}), 441, format, 4e-5);
    EXPECT_EQ(to_music(Sound()).seconds(), 0);
}

TEST_F(LoadSound, EveryKindOfWavGivesTheSameSound) {
    for (const SoundFormat format : {SoundFormat{8000, 1}, SoundFormat{48000, 2}}) {
        for (WavStyle style : {WavStyle{8}, {16}, {24}, {32}, {32, true}, {64, true}}) {
            for (const bool extensible : {false, true}) {
                style.extensible = extensible;
                expect_tone(load(wav_file(tone(101, format), format, style)), 101, format,
                            style.bits == 8 ? 4e-3 : 4e-5);
            }
        }
    }
}

TEST_F(LoadSound, AWavThatWasWrittenToAPipeRunsToItsEnd) {
    std::string bytes = wav_file(tone(100, {}), {});
    bytes.replace(4, 4, 4, '\xFF').replace(bytes.find("data") + 4, 4, 4, '\xFF');
    expect_tone(load(bytes), 100, {}, 4e-5);
}

TEST_F(LoadSound, AnOggHasItsExactLengthAndItsSides) {
    for (const SoundFormat format : {SoundFormat{22050, 1}, SoundFormat{44100, 2}}) {
        for (const size_t frames : {100, 1500, 30001}) {
            expect_tone(load(ogg_file(tone(frames, format), format)), frames, format, 0.02);
            EXPECT_DOUBLE_EQ(load_music(path).seconds(), static_cast<double>(frames) / format.rate);
        }
    }
    EXPECT_EQ(load(ogg_file(tone(500, {}), {}) + "TAG added by a player").samples().size(), 500);
}

TEST_F(LoadSound, EveryCutIsAnErrorNamingTheFile) {
    for (const std::string& whole : {wav_file(tone(40, {}), {}), ogg_file(tone(3000, {}), {})}) {
        for (size_t length = 0; length < whole.size(); length += whole.size() / 150 + 1) {
            const char* cause = length < 4 ? "boom.snd: is not a WAV or Ogg" : "boom.snd: is cut short";
            EXPECT_ERROR(load(whole.substr(0, length)), cause) << length;
            EXPECT_ERROR(load_music(path), cause) << length;
        }
        EXPECT_ERROR(
            load(whole.substr(0, whole.rfind("OggS") == std::string::npos ? whole.size() - 1 : whole.rfind("OggS"))),
            "is cut short");
    }
}

TEST_F(LoadSound, AChangedByteInAnOggIsAnError) {
    const std::string whole = ogg_file(tone(3000, {}), {});
    for (size_t at = 0; at < whole.size(); at += 23) {
        std::string damaged = whole;
        damaged[at] ^= 0x10;
        EXPECT_ERROR(load(damaged), "boom.snd: ") << at;
    }
    EXPECT_ERROR(load(whole + whole), "more than one stream");
}

TEST_F(LoadSound, WhatCannotBePlayedSaysWhy) {
    EXPECT_ERROR(load(wav_file(tone(10, {8000, 6}), {8000, 6})), "boom.snd: has 6 channels");
    EXPECT_ERROR(load(ogg_file(tone(999, {44100, 3}), {44100, 3})), "boom.snd: has 3 channels");
    EXPECT_ERROR(load(wav_file(tone(10, {}), {0, 1})), "its header cannot be read");
    EXPECT_ERROR(load(wav_file({}, {})), "has no samples");
    EXPECT_ERROR(load(wav_file(std::vector{NAN}, {}, {32, true})), "boom.snd: a sample is not finite");
    std::string unknown_encoding = wav_file(tone(10, {}), {});
    unknown_encoding[20] = 99;
    EXPECT_ERROR(load(unknown_encoding), "its header cannot be read");
    EXPECT_ERROR(load(wav_file(std::vector<float>(601), {1, 1})), "load it as music");
    EXPECT_EQ(load_music(path).seconds(), 601);
}

TEST_F(LoadSound, AFileTooLargeForASoundIsRefusedUnread) {
    // Once read, it would be refused for its contents.
    write_file(path, "not a sound");
    std::filesystem::resize_file(path, 500'000'000);
    EXPECT_ERROR(load_sound(path), "boom.snd: is 500000000 bytes long; the limit for a Sound is 269484032");
}

TEST_F(LoadSound, LoadsInTheBackground) {
    write_file(path, ogg_file(tone(22050, {}), {}));
    AssetCache assets;
    EXPECT_EQ(assets.load(path, keel::load_sound)->seconds(), 0.5);
    EXPECT_EQ(assets.load(path, keel::load_music)->seconds(), 0.5);
    EXPECT_ERROR(assets.load(folder / "none.ogg", keel::load_sound).get(), "none.ogg: no such file");
}

TEST(SoundFromMemory, IsClippedAndChecked) {
    const Sound sound(std::vector{2.0f, -2.0f, 0.0f, 0.25f}, {.rate = 4, .channels = 2});
    EXPECT_THAT(std::vector(sound.samples().begin(), sound.samples().end()),
                testing::ElementsAre(32767, -32767, 0, 8192));
    EXPECT_EQ(sound.seconds(), 0.5);
    EXPECT_ERROR(Sound(std::vector{0.0f}, {.channels = 2}), "even number");
    EXPECT_ERROR(Sound(std::vector{0.0f}, {.channels = 0}), "mono or stereo");
    EXPECT_ERROR(Sound(std::vector{INFINITY}), "not finite");
}

} // namespace
} // namespace keel::test
