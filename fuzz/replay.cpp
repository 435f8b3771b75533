// An input is a recording. Its checksum is put right, and so is its length if it gives that as zero.
#include <keel/core/files.hpp>
#include <keel/input/input.hpp>

#include "core/little_endian.hpp"
#include "input/recording_format.hpp"
#include "target.hpp"

#include <algorithm>

namespace keel::fuzz {
namespace {

constexpr size_t field_bytes = sizeof(uint64_t);
constexpr size_t checksum_offset = recording::header_bytes - field_bytes;
constexpr size_t length_offset = checksum_offset - field_bytes;

std::vector<std::string> prepare_replays(const std::filesystem::path& scratch) {
    const std::vector<InputEvent> events{
        KeyEvent{Key::A}, MouseButtonEvent{},          MouseMoveEvent{{1, 2}, {3, 4}}, WheelEvent{{0, 1}},
        FocusLostEvent{}, TextEvent{"바다"},           CompositionEvent{"ㅂ"},         PadConnectionEvent{},
        PadButtonEvent{}, PadAxisEvent{.value = 0.5f}, ActionEvent{"fire", {1, 0}},    FileDropEvent{"ship.glb"}};
    std::vector<std::string> seeds;
    for (const InputEvent& event : events) {
        RecordingWriter writer(scratch / "seed", {});
        writer.write({.size = {640, 360}, .loads_ready = 1, .events = {event}});
        writer.write({.ends_run = true});
        seeds.push_back(read_text(scratch / "seed").replace(length_offset, field_bytes, field_bytes, '\0'));
    }
    return seeds;
}

std::vector<uint8_t> sealed_recording(std::string_view input) {
    std::vector<uint8_t> file(input.begin(), input.end());
    if (file.size() < recording::header_bytes) return file;
    const std::span<uint8_t> bytes = file;
    const auto set_field = [&](size_t offset, uint64_t value) {
        std::vector<uint8_t> field;
        append_little_endian(field, value, field_bytes);
        std::ranges::copy(field, bytes.subspan(offset).begin());
    };
    const auto stated_length = [&] { return from_little_endian(bytes.subspan(length_offset, field_bytes)); };
    if (stated_length() == 0) set_field(length_offset, bytes.size());
    const size_t length = std::clamp<uint64_t>(stated_length(), recording::header_bytes, bytes.size());
    recording::Checksum checksum;
    checksum.add(bytes.first(length).subspan(recording::header_bytes));
    checksum.add(bytes.first(checksum_offset));
    set_field(checksum_offset, checksum.value);
    return file;
}

/// Plays it into an Input too, and returns how many steps it has.
size_t copy_recording(RecordingReader& reader, const std::filesystem::path& copy) {
    RecordingWriter writer(copy, reader.start());
    Input input;
    size_t steps = 0;
    for (; reader.step() != nullptr; reader.advance(), ++steps) {
        input.replay_tick(reader.step()->events);
        writer.write(*reader.step());
    }
    return steps;
}

void run_replay(std::string_view input, const std::filesystem::path& scratch) {
    write_file(scratch / "replay", sealed_recording(input));
    std::optional<RecordingReader> reader;
    if (!accepts([&] { reader.emplace(scratch / "replay"); })) return;
    const size_t steps = copy_recording(*reader, scratch / "first");
    reader.emplace(scratch / "first");
    require(copy_recording(*reader, scratch / "second") == steps, "a copy of a recording has all its steps");
    require(read_file(scratch / "first") == read_file(scratch / "second"), "a recording is copied as the same bytes");
}

} // namespace

Target replay_target() {
    return {"replay", prepare_replays, run_replay};
}

} // namespace keel::fuzz
