#include <keel/assets/font.hpp>
#include <keel/core/files.hpp>

#include "assets/default_font.hpp"
#include "assets/text/outline_font.hpp"
#include "assets/text/typesetter.hpp"
#include "support/errors.hpp"
#include "support/scratch_folder.hpp"

#include <future>

namespace keel::test {
namespace {

std::vector<uint8_t> built_in_font_file() {
    return {default_font_bytes().begin(), default_font_bytes().end()};
}

std::vector<uint32_t> glyphs_of(std::string_view text, const Font& font = {}) {
    const auto layout = Typesetter().lay_out(text, {.size = 20, .font = font}, "test");
    std::vector<uint32_t> glyphs;
    for (const PlacedGlyph& placed : layout->glyphs) glyphs.push_back(placed.glyph);
    return glyphs;
}

/// The built-in font with another character map, which has only an 'i', and draws it as a 'W'.
Font font_of_one_letter() {
    std::vector<uint8_t> file = built_in_font_file();
    const auto put = [&](size_t offset, std::initializer_list<uint32_t> words) {
        for (const uint32_t word : words) {
            for (int shift = 24; shift >= 0; shift -= 8) file[offset++] = static_cast<uint8_t>(word >> shift);
        }
    };
    constexpr uint32_t map_bytes = 40;
    const auto map = static_cast<uint32_t>(file.size());
    file.resize(map + map_bytes);
    put(map, {1, 3 << 16 | 10, 12, 12 << 16, 28, 0, 1, 'i', 'i', glyphs_of("W")[0]});
    const size_t record = std::string_view(reinterpret_cast<const char*>(file.data()), map).find("cmap");
    put(record + 4, {0, map, map_bytes});
    return decode_font(file, "one letter");
}

int lines_of(std::string_view text, float wrap_width = 0) {
    return static_cast<int>(std::lround(measure_text(text, {.wrap_width = wrap_width}).y / measure_text("").y));
}

TEST(Text, KoreanHasEveryGlyphComposedOrNot) {
    EXPECT_THAT(glyphs_of("체력 100 똠방각하"),
                testing::AllOf(testing::SizeIs(9), testing::Each(testing::Ne(replacement_glyph))));
    EXPECT_EQ(glyphs_of("HP \u110E\u1166\u1105\u1167\u11A8 e\u0301"), glyphs_of("HP \uCCB4\uB825 \u00E9"));
}

TEST(Text, WhatIsNotUtf8OrInNoFontIsTheReplacementSign) {
    for (const char* bad : {"a\xFFz", "a\x80z", "a\xEAz", "a\uFFFDz", "a\U0001F9FFz"}) {
        EXPECT_THAT(glyphs_of(bad), testing::ElementsAre(glyphs_of("a")[0], replacement_glyph, glyphs_of("z")[0]));
    }
    EXPECT_EQ(measure_text("\uFEFFhello"), measure_text("hello"));
}

TEST(Text, MeasuresInProportionAndKerns) {
    EXPECT_FLOAT_EQ(measure_text("체력", {.size = 40}).x, 2 * measure_text("체력").x);
    EXPECT_LT(measure_text("AV").x, measure_text("A").x + measure_text("V").x - 0.1f);
    EXPECT_EQ(measure_text("").x, 0);
    EXPECT_FLOAT_EQ(measure_text("a\nb", {.line_spacing = 2}).y, 3 * measure_text("a").y);
}

TEST(Text, BreaksAtNewlinesOfAnyKindAndStopsAtTabs) {
    EXPECT_EQ(lines_of("a\n\nb"), 3);
    EXPECT_EQ(measure_text("a\r\n\r\nb"), measure_text("a\n\nb"));
    EXPECT_EQ(measure_text("i\tx"), measure_text("W\tx"));
    EXPECT_GT(measure_text("i\tx").x, measure_text("Wx").x);
}

TEST(Text, WrapsAtSpacesElseBetweenCharacters) {
    const float two_words = measure_text("one two").x;
    EXPECT_EQ(lines_of("one two", two_words), 1);
    EXPECT_EQ(lines_of("one two   ", two_words), 1);
    EXPECT_EQ(measure_text("one two   one", {.wrap_width = two_words + 25}), measure_text("one two\none"));
    EXPECT_EQ(measure_text("가나다라마", {.wrap_width = measure_text("가나").x + 1}), measure_text("가나\n다라\n마"));
    EXPECT_EQ(lines_of("abc", 1), 3);
    for (int width = 25; width < 300; width += 7) {
        const auto limit = static_cast<float>(width);
        EXPECT_LE(measure_text("  The 똠방각하\tsails incomprehensibly far.  ", {.wrap_width = limit}).x,
                  limit + 0.01f);
    }
}

TEST(Text, WrappingKeepsClosingPunctuationOffTheStartOfALine) {
    const TextStyle three_wide{.wrap_width = measure_text("가나다").x + 1};
    EXPECT_EQ(measure_text("가나다.", three_wide), measure_text("가나\n다."));
    EXPECT_EQ(measure_text("가나다!)", three_wide), measure_text("가나\n다!)"));
    EXPECT_EQ(lines_of("a...", 1), 4);
}

TEST(Text, RefusesWhatCannotBeLaidOut) {
    EXPECT_ERROR(measure_text("a", {.size = NAN}), "measure_text: a value is NaN");
    EXPECT_ERROR(measure_text("a", {.wrap_width = -1}), "negative");
    EXPECT_ERROR(measure_text(std::string(max_text_bytes + 1, 'a')), "longer than");
}

TEST(Font, FallsBackToTheBuiltInOne) {
    const Font font = font_of_one_letter();
    EXPECT_EQ(glyphs_of("AV i 체\u1105\u1167\u11A8", font), glyphs_of("AV W 체력"));
    EXPECT_EQ(measure_text("AV", {.font = font}), measure_text("AV"));
}

TEST(Font, LoadsOnAnotherThread) {
    const ScratchFolder folder;
    write_file(folder / "글꼴.ttf", default_font_bytes());
    const Font font = std::async(std::launch::async, [&] { return load_font(folder / "글꼴.ttf"); }).get();
    EXPECT_EQ(measure_text("체력 100", {.font = font}), measure_text("체력 100"));
}

TEST(Font, RefusesACutOrDamagedFileByName) {
    std::vector<uint8_t> file = built_in_font_file();
    for (const size_t size : {size_t{4}, size_t{11}, size_t{100}, file.size() / 2, file.size() - 4}) {
        EXPECT_ERROR(decode_font(std::span(file).first(size), "cut.ttf"), "cut.ttf: the font is cut short");
    }
    EXPECT_ERROR(decode_font({}, "empty.ttf"), "empty.ttf: not a TrueType or OpenType font");
    EXPECT_ERROR(load_font("nowhere.ttf"), "nowhere.ttf");
    file[file.size() / 2] ^= 0x10;
    EXPECT_ERROR(decode_font(file, "worn.ttf"), "worn.ttf: the font is damaged");
}

} // namespace
} // namespace keel::test
