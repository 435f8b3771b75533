#include "art/sounds.hpp"

#include <iterator>
#include <sstream>

namespace broadside {
namespace {

constexpr int sample_rate = 22050;

/// Gives a sample from the seconds since a note began, and the cycles that its pitch has gone through.
using Instrument = float (*)(float seconds, float cycles);

float sine(float cycles) {
    return sin(360_deg * glm::fract(cycles));
}

/// Noise with little above `hertz`.
float hiss(float seconds, float hertz) {
    return noise({seconds * hertz, 0.5f});
}

float decay(float seconds, float rate) {
    return std::exp(-rate * seconds);
}

float accordion(float seconds, float cycles) {
    const float reed = sine(cycles + 0.2f * sine(cycles));
    return (reed + sine(cycles * 1.006f)) * std::min(seconds * 30, 1.0f) * 0.5f;
}

float plucked(float seconds, float cycles) {
    return sine(cycles + 0.3f * decay(seconds, 9) * sine(cycles)) * decay(seconds, 4);
}

float bell(float seconds, float cycles) {
    return (sine(cycles) + 0.3f * sine(cycles * 4) * decay(seconds, 7)) * decay(seconds, 2.5f);
}

float drum(float seconds, float /*cycles*/) {
    return (sine(55 * seconds + 3 * (1 - decay(seconds, 30))) + 0.4f * hiss(seconds, 2500)) * decay(seconds, 16);
}

/// Adds a sound, with its ends softened so that it does not click.
void mix_in(std::vector<float>& samples, float start, float length, FunctionRef<float(float)> wave) {
    const auto first = static_cast<size_t>(start * sample_rate);
    const auto count = static_cast<size_t>(length * sample_rate);
    samples.resize(std::max(samples.size(), first + count));
    for (size_t i = 0; i < count; ++i) {
        const float seconds = static_cast<float>(i) / sample_rate;
        samples[first + i] += wave(seconds) * std::min({seconds * 400, (length - seconds) * 30, 1.0f});
    }
}

/// A score is a word for each beat: semitones above `key` in hertz, "-" to hold the note, or "." to rest.
void mix_score(std::vector<float>& samples, const std::string& score, float beat, float key, Instrument instrument,
               float volume) {
    std::istringstream stream(score);
    const std::vector<std::string> words{std::istream_iterator<std::string>(stream), {}};
    for (size_t first = 0; first < words.size(); ++first) {
        if (words[first] == "-" || words[first] == ".") continue;
        size_t beats = 1;
        while (first + beats < words.size() && words[first + beats] == "-") ++beats;
        const float hertz = key * std::exp2(std::stof(words[first]) / 12);
        mix_in(samples, static_cast<float>(first) * beat, static_cast<float>(beats) * beat,
               [&](float seconds) { return volume * instrument(seconds, hertz * seconds); });
    }
}

Sound at_full_scale(std::vector<float> samples) {
    constexpr float headroom = 0.9f;
    const auto [lowest, highest] = std::ranges::minmax(samples);
    for (float& sample : samples) sample *= headroom / std::max(-lowest, highest);
    return Sound(samples, {.rate = sample_rate});
}

Sound effect(float length, FunctionRef<float(float)> wave) {
    std::vector<float> samples;
    mix_in(samples, 0, length, wave);
    return at_full_scale(samples);
}

Sound jingle(const std::string& score, float beat, float key, Instrument instrument) {
    std::vector<float> samples;
    mix_score(samples, score, beat, key, instrument, 1);
    return at_full_scale(samples);
}

constexpr float middle_d = 293.66f;

} // namespace

Sounds::Sounds() {
    cannon = effect(1, [](float time) {
        const float thump = sine(42 * time + 5 * (1 - decay(time, 22)));
        return (thump + hiss(time, 500)) * decay(time, 5.5f) + hiss(time, 5000) * decay(time, 30);
    });
    blast = effect(1.4f, [](float time) {
        return (hiss(time, 180) + 0.6f * hiss(time, 900) * decay(time, 3) + 0.4f * hiss(time, 4000) * decay(time, 9)) *
               decay(time, 3);
    });
    splash = effect(1, [](float time) {
        return (hiss(time, 7000) + hiss(time, 1200) * decay(time, 6)) * std::min(time * 25, 1.0f) * decay(time, 4.5f);
    });
    crunch = effect(0.6f, [](float time) {
        return (hiss(time, 2600) * std::abs(hiss(time, 70)) * 2 + sine(75 * time)) * decay(time, 7);
    });
    roar = effect(0.9f, [](float time) {
        const float cycles = 85 * time - 9 * cos(200_deg * time);
        return sine(cycles + 0.9f * sine(cycles / 2) + 0.3f * hiss(time, 400)) * sin(200_deg * time);
    });
    whoosh = effect(0.5f, [](float time) { return hiss(time, 2400 - 1800 * time) * sin(360_deg * time); });
    wail = effect(1.2f, [](float time) {
        const float cycles = 260 * (1 - decay(time, 1.5f)) + sine(9 * time);
        return sine(cycles + 0.5f * sine(cycles)) * decay(time, 2);
    });
    chime = jingle("0 4 7 12 - - - - - -", 0.07f, 2 * middle_d, bell);
    click = jingle("0", 0.08f, 2 * middle_d, plucked);
    fanfare = jingle("0 4 7 12 - 7 12 - - - - -", 0.14f, middle_d, accordion);
    dirge = jingle("7 - 6 - 3 - 2 - 0 - - - - -", 0.17f, middle_d / 2, accordion);
}

Music compose(Tune tune) {
    if (tune == Tune::Silence) return {};
    // Sixteen bars of six beats, in the Dorian mode, with a chord for each bar.
    const std::string melody =
        "0 - 3 7 - 7    7 5 3 5 - 7      -2 - 2 5 - 5   5 3 2 3 - 5 "
        "0 - 3 7 - 7    7 9 10 12 - 12   10 - 7 5 3 2   0 - - 0 - . "
        "12 - 12 12 10 7   10 - 10 10 7 3   5 - 5 5 7 9    10 - 9 7 - . "
        "12 - 14 15 14 12  10 - 7 10 - 12   5 7 5 2 - -2   0 - - - - .";
    std::string bass;
    std::string harmony;
    std::string drums;
    for (const int root : {0, 0, -2, -2, 0, 0, -2, 0, 0, 3, 5, 3, 0, 3, -2, 0}) {
        const int third = root + (root == 0 ? 3 : 4);
        bass += to_text(root, " - - ", root + 7, " - - ");
        harmony += to_text(". ", third, " ", root + 7, " . ", root + 7, " ", third, " ");
        drums += tune == Tune::Battle ? "0 . 0 0 0 0 " : "0 . . 0 . . ";
    }

    const bool is_night = tune == Tune::Nocturne;
    const float beat = is_night ? 0.26f : tune == Tune::Jig ? 0.19f : 0.15f;
    const float key = tune == Tune::Battle ? middle_d * 0.75f : middle_d;
    std::vector<float> samples;
    mix_score(samples, melody, beat, is_night ? 2 * key : key, is_night ? bell : accordion, 0.8f);
    mix_score(samples, bass, beat, key / 4, plucked, 0.8f);
    mix_score(samples, harmony, beat, key / 2, plucked, 0.4f);
    mix_score(samples, drums, beat, key, drum, is_night ? 0.2f : 0.6f);
    return to_music(at_full_scale(samples));
}

} // namespace broadside
