#include <keel/assets/image_samples.hpp>
#include <keel/assets/texture.hpp>

#include "assets/image_files.hpp"
#include "support/errors.hpp"
#include "support/scratch_folder.hpp"

#include <random>

namespace keel::test {
namespace {

constexpr ImageFormat lossless_formats[] = {ImageFormat::Png, ImageFormat::Bmp, ImageFormat::Tga,
                                            ImageFormat::RunLengthTga};

Image noise(int width, int height) {
    std::mt19937 random(1);
    const auto byte = [&] { return static_cast<uint8_t>(random()); };
    Image image(width, height);
    for (Pixel& pixel : image.pixels()) pixel = {byte(), byte(), byte(), 255};
    return image;
}

void expect_every_truncation_refused(const Bytes& bytes) {
    for (size_t length = 0; length < bytes.size(); ++length) {
        const Bytes cut(bytes.begin(), bytes.begin() + static_cast<ptrdiff_t>(length));
        ASSERT_THAT(error_from([&] { decode_image(cut, "cut"); }), testing::ContainsRegex("^cut: .*(cut short|empty)"))
            << length << " of " << bytes.size() << " bytes";
    }
}

TEST(Image, PixelsSurviveATripThroughColor) {
    for (int value = 0; value < 256; ++value) {
        const auto byte = static_cast<uint8_t>(value);
        const Pixel pixel{byte, 0, 255, byte};
        EXPECT_EQ(to_pixel(to_color(pixel)), pixel);
    }
    EXPECT_EQ(to_pixel({0.5f, -1, 7, NAN}), (Pixel{188, 0, 255, 0}));
}

TEST(Image, RefusesMisuse) {
    EXPECT_ERROR(Image(0, 1), "each side must be");
    EXPECT_ERROR(Image(1, max_image_side + 1), "each side must be");
    EXPECT_ERROR(Image(2, 2).at(2, 0), "outside");
    EXPECT_ERROR(Image(2, 2).at(0, -1), "outside");
    EXPECT_ERROR(Texture(Image()), "empty");
    EXPECT_ERROR(save_png(Image(), "never.png"), "never.png: cannot be written");
}

TEST(Image, SavesAndLoads) {
    const ScratchFolder folder;
    Image image = noise(5, 3);
    image.at(4, 2).a = 7;
    save_png(image, folder / "a.png");
    EXPECT_EQ(load_image(folder / "a.png"), image);

    const Texture texture = load_texture(folder / "a.png");
    const Texture sharp = texture.with({.filter = Filter::Nearest});
    EXPECT_EQ(sharp.image(), texture.image());
    EXPECT_NE(sharp, texture);
}

TEST(Image, DecodesEveryFormatAndRefusesEveryTruncation) {
    for (const ImageFormat format : lossless_formats) {
        for (const Image& image : {noise(1, 1), noise(7, 9), noise(40, 3)}) {
            const Bytes bytes = encode(image, format);
            EXPECT_EQ(decode_image(bytes, "whole"), image);
            expect_every_truncation_refused(bytes);
        }
    }
    const Bytes jpeg = encode_grey_jpeg({100, 60});
    EXPECT_EQ(decode_image(jpeg, "whole"), Image(100, 60, {128, 128, 128}));
    expect_every_truncation_refused(jpeg);
}

TEST(Image, RefusesOtherFilesAndSizesItCannotHold) {
    EXPECT_ERROR(decode_image(Bytes(300, 'x'), "notes.png"), "notes.png: is not a PNG");
    EXPECT_ERROR(decode_image_samples(encode(noise(9, 2), ImageFormat::Png), "wide.png", 8),
                 "wide.png: is 9 x 2 pixels; the limit is 8");

    Bytes boastful = encode(noise(1, 1), ImageFormat::Tga);
    boastful[13] = boastful[15] = 0x3F;
    EXPECT_ERROR(decode_image(boastful, "boastful.tga"), "cut short");
}

TEST(ImageSamples, KeepTheirPrecisionAndChannels) {
    const std::vector<uint16_t> heights = {0, 1, 32768, 32769, 65534, 65535};
    const ImageSamples wide = decode_image_samples(encode_grey16({3, 2}, heights), "wide", 3);
    EXPECT_EQ(wide.size, ivec2(3, 2));
    EXPECT_EQ(wide.channels, 1);
    EXPECT_EQ(wide.bits, 16);
    EXPECT_EQ(wide.values, heights);

    const ImageSamples narrow = decode_image_samples(encode(Image(1, 1, {1, 2, 3, 4}), ImageFormat::Png), "narrow", 1);
    EXPECT_EQ(narrow.channels, 4);
    EXPECT_EQ(narrow.bits, 8);
    EXPECT_THAT(narrow.values, testing::ElementsAre(1, 2, 3, 4));
}

TEST(Image, RefusesAPngWithAnyByteChanged) {
    Bytes bytes = encode(noise(7, 9), ImageFormat::Png);
    for (uint8_t& byte : bytes) {
        byte ^= 0x10;
        EXPECT_ERROR(decode_image(bytes, "worn.png"), "worn.png: is ");
        byte ^= 0x10;
    }
    bytes.push_back('\n');
    EXPECT_EQ(decode_image(bytes, "padded.png"), noise(7, 9));
}

} // namespace
} // namespace keel::test
