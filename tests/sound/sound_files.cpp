#include "sound_files.hpp"

#include <vorbis/vorbisenc.h>

#include <bit>
#include <cmath>
#include <numbers>

namespace keel::test {
namespace {

std::string little_endian(uint64_t value, int size) {
    std::string bytes;
    for (int index = 0; index < size; ++index) bytes += static_cast<char>(value >> (8 * index));
    return bytes;
}

std::string riff_chunk(const std::string& name, const std::string& content) {
    return name + little_endian(content.size(), 4) + content + std::string(content.size() % 2, '\0');
}

uint64_t wav_bits(float sample, WavStyle style) {
    if (style.floats)
        return style.bits == 32 ? std::bit_cast<uint32_t>(sample) : std::bit_cast<uint64_t>(double{sample});
    return std::llround(std::ldexp(sample, style.bits - 1)) + (style.bits == 8 ? 128 : 0);
}

void flush_pages(ogg_stream_state& stream, std::string& file) {
    for (ogg_page page; ogg_stream_flush(&stream, &page) != 0;) {
        file.append(page.header, page.header + page.header_len).append(page.body, page.body + page.body_len);
    }
}

void write_vorbis_headers(vorbis_dsp_state& encoder, ogg_stream_state& stream) {
    vorbis_comment comment;
    vorbis_comment_init(&comment);
    ogg_packet packets[3];
    vorbis_analysis_headerout(&encoder, &comment, &packets[0], &packets[1], &packets[2]);
    for (ogg_packet& packet : packets) ogg_stream_packetin(&stream, &packet);
    vorbis_comment_clear(&comment);
}

void write_vorbis_sound(vorbis_dsp_state& encoder, ogg_stream_state& stream) {
    vorbis_block block;
    vorbis_block_init(&encoder, &block);
    while (vorbis_analysis_blockout(&encoder, &block) == 1) {
        vorbis_analysis(&block, nullptr);
        vorbis_bitrate_addblock(&block);
        for (ogg_packet packet; vorbis_bitrate_flushpacket(&encoder, &packet) != 0;)
            ogg_stream_packetin(&stream, &packet);
    }
    vorbis_block_clear(&block);
}

} // namespace

std::vector<float> tone(size_t frames, SoundFormat format) {
    std::vector<float> samples;
    for (size_t frame = 0; frame < frames; ++frame) {
        const double wave = std::sin(2 * std::numbers::pi * 440 * static_cast<double>(frame) / format.rate);
        for (int channel = 0; channel < format.channels; ++channel) {
            samples.push_back(static_cast<float>(wave / 2 / (channel + 1)));
        }
    }
    return samples;
}

std::string wav_file(std::span<const float> samples, SoundFormat format, WavStyle style) {
    const int encoding = style.floats ? 3 : 1;
    const int frame_bytes = style.bits / 8 * format.channels;
    std::string layout = little_endian(style.extensible ? 0xFFFE : encoding, 2) + little_endian(format.channels, 2) +
                         little_endian(format.rate, 4) + little_endian(format.rate * frame_bytes, 4) +
                         little_endian(frame_bytes, 2) + little_endian(style.bits, 2);
    if (style.extensible) {
        layout += little_endian(22, 2) + little_endian(style.bits, 2) + little_endian(0, 4) +
                  little_endian(0x0010000000000000 + encoding, 8) + little_endian(0x719B3800AA000080, 8);
    }
    std::string data;
    for (const float sample : samples) data += little_endian(wav_bits(sample, style), style.bits / 8);
    return riff_chunk("RIFF",
                      "WAVE" + riff_chunk("fmt ", layout) + riff_chunk("note", "odd") + riff_chunk("data", data));
}

std::string ogg_file(std::span<const float> samples, SoundFormat format) {
    vorbis_info info;
    vorbis_info_init(&info);
    vorbis_encode_init_vbr(&info, format.channels, format.rate, 0.8f);
    vorbis_dsp_state encoder;
    vorbis_analysis_init(&encoder, &info);
    ogg_stream_state stream;
    ogg_stream_init(&stream, 1);

    std::string file;
    write_vorbis_headers(encoder, stream);
    flush_pages(stream, file);
    const int frames = static_cast<int>(samples.size()) / format.channels;
    float** planes = vorbis_analysis_buffer(&encoder, frames);
    for (size_t at = 0; at < samples.size(); ++at) planes[at % format.channels][at / format.channels] = samples[at];
    vorbis_analysis_wrote(&encoder, frames);
    vorbis_analysis_wrote(&encoder, 0);
    write_vorbis_sound(encoder, stream);
    flush_pages(stream, file);

    ogg_stream_clear(&stream);
    vorbis_dsp_clear(&encoder);
    vorbis_info_clear(&info);
    return file;
}

} // namespace keel::test
