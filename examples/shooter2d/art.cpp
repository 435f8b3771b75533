#include "art.hpp"

using namespace keel;

namespace {

constexpr int cell_side = 12;

// The left half of each cell before the blast's; the right half mirrors it.
constexpr std::string_view drawings[cell_side] = {
    ".....w .....w ...... ...... ...o.. ....o. ...... ......",
    ".....w .....w ..g... .g.... ....o. ....o. .....c ......",
    "....wc ....wc ...g.. ..g... ....ry ....ry .....w ......",
    "....wc ....wc ..gggg g.gggg p...oo ....oo .....w .....r",
    "....ww ....ww .ggggg gggggg pp..oo ....oo .....w ....rr",
    ".r.bww .r.bww ggwwgg ggwwgg ppppoo ..ppoo .....w ...rry",
    ".w.bww .w.bww ggwrgg .gwrgg .pppyy .pppyy .....c ...rry",
    ".wbbww .wbbww gggggg .ggggg ..p.oo ppppoo .....c ....rr",
    "wwbbwb wwbbwb g.gggg ..gggg ....yy pp..yy .....b .....r",
    "ww.b.y ww.b.y g.g... ..g... ....oo p...oo .....b ......",
    "w....o w...oy ...gg. .g.... .....y .....y ...... ......",
    "...... .....o ...... g..... .....w .....w ...... ......",
};

Pixel ink(char letter) {
    static const std::map<char, uint32_t> inks = {{'w', 0xf0f4ff}, {'c', 0x7ff0ff}, {'b', 0x3a7fe8}, {'g', 0x6be06b},
                                                  {'r', 0xff4060}, {'o', 0xff9030}, {'y', 0xffe060}, {'p', 0xb070ff}};
    return to_pixel(letter == '.' ? rgb(0, 0) : rgb(inks.at(letter)));
}

/// A ring that grows and cools from frame to frame.
char blast_letter(int frame, ivec2 pixel) {
    const float reach = glm::distance(vec2(pixel) + 0.5f, vec2(cell_side / 2.0f)) - static_cast<float>(frame);
    const bool is_lit = reach < 3 && reach > static_cast<float>(frame) - 1.5f;
    return is_lit ? "wyor"[frame] : '.';
}

} // namespace

Atlas make_sheet() {
    Image sheet((BlastCell + blast_frames) * cell_side, cell_side);
    for (int y = 0; y < cell_side; ++y) {
        for (int x = 0; x < sheet.width(); ++x) {
            const int cell = x / cell_side;
            const int column = std::min(x % cell_side, cell_side - 1 - x % cell_side);
            sheet.at(x, y) = ink(cell < BlastCell ? drawings[y][cell * (cell_side / 2 + 1) + column]
                                                  : blast_letter(cell - BlastCell, {column, y}));
        }
    }
    return Atlas(Texture(sheet, {.filter = Filter::Nearest}), {.cell = {cell_side, cell_side}});
}

Texture make_stars(Random& random, int count) {
    Image sky(256, 256, ink('.'));
    for (int i = 0; i < count; ++i) {
        const ivec2 star{random.integer(0, sky.width() - 1), random.integer(0, sky.height() - 1)};
        sky.at(star.x, star.y) = ink(random.pick({'w', 'w', 'c', 'y'}));
    }
    return Texture(sky, {.filter = Filter::Nearest});
}

Sound make_tone(float from, float to, float seconds, float noise) {
    const auto rate = static_cast<float>(SoundFormat().rate);
    std::vector<float> samples(static_cast<size_t>(seconds * rate));
    Random random;
    float phase = 0;
    for (size_t i = 0; i < samples.size(); ++i) {
        const float progress = static_cast<float>(i) / static_cast<float>(samples.size());
        phase = glm::fract(phase + glm::mix(from, to, progress) / rate);
        const float wave = glm::mix(phase < 0.5f ? 1.0f : -1.0f, random.range(-1, 1), noise);
        samples[i] = 0.2f * wave * (1 - progress);
    }
    return Sound(samples);
}
