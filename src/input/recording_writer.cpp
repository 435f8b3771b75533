#include <keel/core/files.hpp>

#include "core/fail.hpp"
#include "core/little_endian.hpp"
#include "input/recording_format.hpp"

#include <bit>
#include <cerrno>
#include <fstream>

namespace keel {
namespace {

struct RecordEncoder {
    std::vector<uint8_t> bytes;

    void number(uint64_t value, size_t size) { append_little_endian(bytes, value, size); }
    void picture_size(glm::ivec2 size) {
        number(size.x, 2);
        number(size.y, 2);
    }

    /// A flag, an enumerator or a pad's number.
    void field(auto small) { bytes.push_back(static_cast<uint8_t>(small)); }
    void field(float value) { number(std::bit_cast<uint32_t>(value), 4); }
    void field(const std::string& text) {
        number(text.size(), 2);
        bytes.insert(bytes.end(), text.begin(), text.end());
    }

    void event(const InputEvent& any) {
        field(any.index());
        const auto write_fields = [this](const auto&... fields) { (this->field(fields), ...); };
        std::visit([&](const auto& typed) { recording::with_fields(typed, write_fields); }, any);
    }
};

std::vector<uint8_t> encode_step(const RecordedStep& step, const RecordedStep& last) {
    const bool resized = step.size != last.size;
    const bool loaded = step.loads_ready != last.loads_ready;
    RecordEncoder out;
    out.field((resized ? recording::HasSize : 0) | (loaded ? recording::HasLoads : 0) |
              (step.events.empty() ? 0 : recording::HasEvents) | (step.ends_run ? recording::EndsRun : 0));
    if (resized) out.picture_size(step.size);
    if (loaded) out.number(step.loads_ready, 8);
    if (!step.events.empty()) out.number(step.events.size(), 2);
    for (const InputEvent& event : step.events) out.event(event);
    return std::move(out.bytes);
}

} // namespace

struct RecordingWriter::State {
    void write_at(uint64_t offset, std::span<const uint8_t> bytes) {
        file.seekp(static_cast<std::streamoff>(offset));
        file.write(reinterpret_cast<const char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
        file.flush();
        if (!file) fail("{}: cannot be written: {}", name, std::generic_category().message(errno != 0 ? errno : EIO));
    }

    void write_header() {
        RecordEncoder out{{recording::signature.begin(), recording::signature.end()}};
        out.number(recording_version, 4);
        out.number(std::bit_cast<uint64_t>(start.tick_rate), 8);
        out.picture_size(start.size);
        out.number(length, 8);
        recording::Checksum whole = steps_checksum;
        whole.add(out.bytes);
        out.number(whole.value, 8);
        write_at(0, out.bytes);
    }

    std::string name;
    std::ofstream file;
    RecordingStart start;
    RecordedStep last;
    uint64_t length = recording::header_bytes;
    recording::Checksum steps_checksum;
};

RecordingWriter::RecordingWriter(const std::filesystem::path& path, const RecordingStart& start)
    : state_(std::make_unique<State>()) {
    state_->name = to_utf8(path);
    recording::check(start, state_->name);
    state_->start = start;
    state_->last.size = start.size;
    errno = 0;
    state_->file.open(path, std::ios::binary);
    state_->write_header();
}

RecordingWriter::~RecordingWriter() = default;

void RecordingWriter::write(const RecordedStep& step) {
    State& state = *state_;
    recording::check(step, state.name);
    const std::vector<uint8_t> bytes = encode_step(step, state.last);
    if (state.length + bytes.size() > max_recording_bytes) {
        fail("{}: has reached the limit of {} bytes", state.name, max_recording_bytes);
    }
    // The header vouches for a step only once it is in the file, which is how a crash differs from a cut.
    errno = 0;
    state.write_at(state.length, bytes);
    state.length += bytes.size();
    state.steps_checksum.add(bytes);
    state.last = {.size = step.size, .loads_ready = step.loads_ready};
    state.write_header();
}

} // namespace keel
