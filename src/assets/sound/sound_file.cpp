#include "assets/sound/sound_file.hpp"

#include <keel/core/files.hpp>

#include "core/fail.hpp"
#include "core/little_endian.hpp"
#include "core/sound_checks.hpp"

#include <ogg/ogg.h>

#include <algorithm>
#include <array>
#include <utility>

namespace keel {
namespace {

constexpr uint64_t max_sound_file_bytes = uint64_t{512} << 20;

SNDFILE* open_in_memory(MemoryFile& memory, int mode, SF_INFO& info) {
    static constexpr auto of = [](void* file) -> MemoryFile& { return *static_cast<MemoryFile*>(file); };
    SF_VIRTUAL_IO io{};
    io.get_filelen = [](void* file) -> sf_count_t { return std::ssize(of(file).bytes); };
    io.tell = [](void* file) { return of(file).position; };
    io.seek = [](sf_count_t offset, int whence, void* file) {
        auto& [bytes, position] = of(file);
        const sf_count_t origin = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? position : std::ssize(bytes);
        return position = std::clamp<sf_count_t>(origin + offset, 0, std::ssize(bytes));
    };
    io.read = [](void* target, sf_count_t count, void* file) {
        auto& [bytes, position] = of(file);
        count = std::min<sf_count_t>(count, std::ssize(bytes) - position);
        std::copy_n(bytes.begin() + std::exchange(position, position + count), count, static_cast<uint8_t*>(target));
        return count;
    };
    io.write = [](const void* source, sf_count_t count, void* file) {
        auto& [bytes, position] = of(file);
        bytes.resize(std::max<size_t>(bytes.size(), position + count));
        std::copy_n(static_cast<const uint8_t*>(source), count,
                    bytes.begin() + std::exchange(position, position + count));
        return count;
    };
    return sf_open_virtual(&io, mode, &info, &memory);
}

// libsndfile takes a cut for the end of the sound, and skips a damaged Ogg page.

/// Returns the length of its pages, which a music player's tag may follow.
size_t require_whole_ogg(std::span<const uint8_t> bytes, const std::string& name) {
    ogg_sync_state pages;
    ogg_sync_init(&pages);
    const std::unique_ptr<ogg_sync_state, int (*)(ogg_sync_state*)> cleanup(&pages, ogg_sync_clear);
    char* buffer = ogg_sync_buffer(&pages, std::ssize(bytes));
    if (buffer == nullptr) throw std::bad_alloc();
    std::ranges::copy(bytes, buffer);
    ogg_sync_wrote(&pages, std::ssize(bytes));

    ogg_page page;
    size_t length = 0;
    for (long number = 0;; ++number) {
        const int found = ogg_sync_pageout(&pages, &page);
        if (found == 0) fail("{}: is cut short", name);
        if (found < 0 || ogg_page_pageno(&page) != number) fail("{}: is damaged at Ogg page {}", name, number);
        length += page.header_len + page.body_len;
        if (ogg_page_eos(&page) != 0) break;
    }
    if (ogg_sync_pageout(&pages, &page) > 0) fail("{}: holds more than one stream", name);
    return length;
}

/// Call just after opening, when the file is at its first sample.
void require_whole_wav(SNDFILE* decoder, const MemoryFile& file, const std::string& name) {
    // What a program writes for a length when it cannot go back to fill it in.
    constexpr unsigned unknown_length = 0xFFFFFFFF;
    SF_CHUNK_INFO samples{.id = "data", .id_size = 4};
    sf_get_chunk_size(sf_get_chunk_iterator(decoder, &samples), &samples);
    if (samples.datalen != unknown_length && samples.datalen > std::ssize(file.bytes) - file.position) {
        fail("{}: is cut short", name);
    }
}

} // namespace

SoundFile::SoundFile(const std::filesystem::path& path)
    : name_(to_utf8(path)), file_{read_file(path, max_sound_file_bytes)}, is_ogg_(has_signature(file_.bytes, "OggS")) {
    if (!is_ogg_ && !has_signature(file_.bytes, "RIFF")) fail("{}: is not a WAV or Ogg Vorbis file", name_);
    if (is_ogg_) file_.bytes.resize(require_whole_ogg(file_.bytes, name_));
    decoder_.reset(open_in_memory(file_, SFM_READ, info_));
    if (!decoder_) fail("{}: is cut short or damaged: its header cannot be read", name_);
    if (is_ogg_ && (info_.format & SF_FORMAT_SUBMASK) != SF_FORMAT_VORBIS) {
        fail("{}: is an Ogg file, but not of Vorbis sound", name_);
    }
    if (!is_ogg_) require_whole_wav(decoder_.get(), file_, name_);
    check_sound_format(format(), name_);
    if (info_.frames <= 0) fail("{}: is cut short or has no samples", name_);
}

std::vector<int16_t> SoundFile::decode() {
    std::vector<int16_t> samples;
    samples.reserve(frames() * info_.channels);
    // As floats, because the library does not clip when it converts them itself.
    std::array<float, 4096> block{};
    while (const sf_count_t count = sf_read_float(decoder_.get(), block.data(), block.size())) {
        if (samples.size() + count > frames() * info_.channels) break;
        for (const float sample : std::span(block).first(count)) samples.push_back(to_16_bits(sample, name_));
    }
    if (samples.empty() || sf_error(decoder_.get()) != SF_ERR_NO_ERROR)
        fail("{}: is damaged: it cannot be decoded", name_);
    return samples;
}

std::vector<uint8_t> SoundFile::to_music() {
    if (is_ogg_) {
        decoder_.reset();
        return std::move(file_.bytes);
    }
    // The mixer reads fewer WAV files than the library does: it loses its place after a chunk of odd length.
    return encode_wav(decode(), format());
}

std::vector<uint8_t> encode_wav(std::span<const int16_t> samples, SoundFormat format) {
    constexpr size_t header_bytes = 44;
    MemoryFile plain;
    plain.bytes.reserve(header_bytes + samples.size_bytes());
    SF_INFO info{.samplerate = format.rate, .channels = format.channels, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    SNDFILE* const encoder = open_in_memory(plain, SFM_WRITE, info);
    sf_write_short(encoder, samples.data(), std::ssize(samples));
    sf_close(encoder);
    return std::move(plain.bytes);
}

} // namespace keel
