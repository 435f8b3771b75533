#include "assets/image_files.hpp"

// Not static: like a game's own copy of stb, it must link beside Keel's.
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

namespace keel::test {
namespace {

void append(void* bytes, void* data, int size) {
    const auto* first = static_cast<const uint8_t*>(data);
    static_cast<Bytes*>(bytes)->insert(static_cast<Bytes*>(bytes)->end(), first, first + size);
}

} // namespace

Bytes encode(const Image& image, ImageFormat format) {
    Bytes bytes;
    const void* pixels = image.pixels().data();
    stbi_write_tga_with_rle = format == ImageFormat::RunLengthTga;
    switch (format) {
        case ImageFormat::Png:
            stbi_write_png_to_func(append, &bytes, image.width(), image.height(), 4, pixels, 0);
            break;
        case ImageFormat::Bmp:
            stbi_write_bmp_to_func(append, &bytes, image.width(), image.height(), 4, pixels);
            break;
        default:
            stbi_write_tga_to_func(append, &bytes, image.width(), image.height(), 4, pixels);
    }
    return bytes;
}

// Every block is flat, so each Huffman table needs one symbol.
Bytes encode_grey_jpeg(ivec2 size) {
    Bytes bytes = {0xFF, 0xD8};
    const auto add_segment = [&](uint8_t marker, const Bytes& body) {
        for (const size_t byte : {size_t{0xFF}, size_t{marker}, size_t{0}, body.size() + 2}) {
            bytes.push_back(static_cast<uint8_t>(byte));
        }
        for (const uint8_t byte : body) bytes.push_back(byte);
    };
    Bytes quantization(65, 1);
    quantization[0] = 0;
    add_segment(0xDB, quantization);
    add_segment(0xC0, {8, 0, static_cast<uint8_t>(size.y), 0, static_cast<uint8_t>(size.x), 1, 1, 0x11, 0});
    for (const uint8_t table : Bytes{0x00, 0x10})
        add_segment(0xC4, {table, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0});
    add_segment(0xDA, {1, 1, 0, 0, 63, 0});
    const int blocks = (size.x + 7) / 8 * ((size.y + 7) / 8);
    bytes.resize(bytes.size() + (blocks + 3) / 4);
    bytes.push_back(0xFF);
    bytes.push_back(0xD9);
    return bytes;
}

Bytes encode_grey16(ivec2 size, const std::vector<uint16_t>& samples) {
    Bytes big_endian;
    for (const uint16_t sample : samples) {
        big_endian.push_back(static_cast<uint8_t>(sample >> 8));
        big_endian.push_back(static_cast<uint8_t>(sample));
    }
    // Grey with alpha at 8 bits has the same rows, so only the header and its checksum differ.
    Bytes bytes;
    stbi_write_png_to_func(append, &bytes, size.x, size.y, 2, big_endian.data(), 0);
    constexpr size_t header_at = 12;
    constexpr size_t depth_at = 24;
    constexpr size_t checksum_at = 29;
    bytes[depth_at] = 16;
    bytes[depth_at + 1] = 0;
    const unsigned checksum = stbiw__crc32(&bytes[header_at], checksum_at - header_at);
    for (size_t i = 0; i < 4; ++i) bytes[checksum_at + i] = static_cast<uint8_t>(checksum >> (24 - 8 * i));
    return bytes;
}

} // namespace keel::test
