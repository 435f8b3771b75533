#include <keel/core/files.hpp>

#include "core/fail.hpp"
#include "core/little_endian.hpp"
#include "input/recording_format.hpp"

#include <bit>

namespace keel {
namespace {

struct RecordDecoder {
    std::span<const uint8_t> rest;
    std::string_view name;

    std::span<const uint8_t> take(size_t count) {
        if (count > rest.size()) fail("{}: is cut short", name);
        const auto taken = rest.first(count);
        rest = rest.subspan(count);
        return taken;
    }
    uint64_t number(size_t size) { return from_little_endian(take(size)); }
    glm::ivec2 picture_size() {
        const uint64_t width = number(2);
        return {width, number(2)};
    }

    template <class Small>
    void field(Small& small) {
        small = static_cast<Small>(number(1));
    }
    void field(float& value) { value = std::bit_cast<float>(static_cast<uint32_t>(number(4))); }
    void field(std::string& text) {
        const auto bytes = take(number(2));
        text.assign(bytes.begin(), bytes.end());
    }

    template <size_t Candidate = 0>
    InputEvent event(uint64_t kind) {
        if constexpr (Candidate == std::variant_size_v<InputEvent>) {
            fail("{}: is damaged: there is no event of kind {}", name, kind);
        } else {
            if (kind != Candidate) return event<Candidate + 1>(kind);
            std::variant_alternative_t<Candidate, InputEvent> typed;
            recording::with_fields(typed, [this](auto&... fields) { (this->field(fields), ...); });
            return typed;
        }
    }
};

} // namespace

RecordingReader::RecordingReader(const std::filesystem::path& path)
    : name_(to_utf8(path)), bytes_(read_file(path, max_recording_bytes)) {
    if (!has_signature(bytes_, recording::signature)) fail("{}: is not a Keel recording", name_);
    RecordDecoder in{std::span(bytes_).subspan(recording::signature.size()), name_};
    if (const uint64_t version = in.number(4); version > recording_version) {
        fail("{}: is a recording of version {}; this Keel reads up to version {}", name_, version, recording_version);
    }
    start_.tick_rate = std::bit_cast<double>(in.number(8));
    start_.size = in.picture_size();
    const uint64_t length = in.number(8);
    const uint64_t stated_checksum = in.number(8);
    if (length < recording::header_bytes) fail("{}: is damaged: its length is impossible", name_);
    if (length > bytes_.size()) fail("{}: is cut short: it has {} of its {} bytes", name_, bytes_.size(), length);
    // Anything further is a step that a crash interrupted.
    bytes_.resize(length);

    recording::Checksum checksum;
    checksum.add(std::span(bytes_).subspan(recording::header_bytes));
    checksum.add(std::span(bytes_).first(recording::header_bytes - sizeof(stated_checksum)));
    if (checksum.value != stated_checksum) fail("{}: is damaged: it fails its checksum", name_);
    recording::check(start_, name_);

    // A bad step should show now, not an hour into the replay.
    for (rewind(); !at_end_; advance()) recording::check(step_, name_);
    rewind();
}

void RecordingReader::rewind() {
    offset_ = recording::header_bytes;
    step_ = {.size = start_.size};
    advance();
}

void RecordingReader::advance() {
    at_end_ = offset_ == bytes_.size();
    if (at_end_) return;
    RecordDecoder in{std::span(bytes_).subspan(offset_), name_};
    const uint64_t flags = in.number(1);
    if (flags > recording::AllFlags) fail("{}: is damaged: a step has unknown flags", name_);
    step_.ends_run = (flags & recording::EndsRun) != 0;
    if ((flags & recording::HasSize) != 0) step_.size = in.picture_size();
    if ((flags & recording::HasLoads) != 0) step_.loads_ready = in.number(8);
    step_.events.resize((flags & recording::HasEvents) != 0 ? in.number(2) : 0);
    for (InputEvent& event : step_.events) event = in.event(in.number(1));
    offset_ = bytes_.size() - in.rest.size();
}

} // namespace keel
