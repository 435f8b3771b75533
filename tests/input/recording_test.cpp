#include <keel/core/files.hpp>

#include "input/recording_format.hpp"
#include "support/errors.hpp"
#include "support/scratch_folder.hpp"

namespace keel {
namespace {

/// The event's kind and fields.
std::string spelled(const InputEvent& event) {
    std::string text = std::to_string(event.index());
    const auto spell = [&](const auto&... fields) { ((text += " " + ::testing::PrintToString(fields)), ...); };
    std::visit([&](const auto& typed) { recording::with_fields(typed, spell); }, event);
    return text;
}

class RecordingFile : public ::testing::Test {
protected:
    RecordingFile() {
        RecordingWriter writer(path, {.tick_rate = 59.94, .size = {640, 480}});
        writer.write({.size = {640, 480}});
        writer.write({.size = {16384, 1}, .loads_ready = 3, .events = events});
        writer.write({.size = {16384, 1}, .loads_ready = 3, .ends_run = true});
        whole = read_file(path);
    }
    RecordingReader read(std::span<const uint8_t> bytes) const {
        write_file(path, bytes);
        return RecordingReader(path);
    }
    /// The file with one byte changed, and a checksum to match.
    std::vector<uint8_t> sealed_with(size_t at, uint8_t value) const {
        std::vector<uint8_t> bytes = whole;
        bytes[at] = value;
        recording::Checksum sum;
        sum.add(std::span(bytes).subspan(40));
        sum.add(std::span(bytes).first(32));
        for (size_t index = 0; index < 8; ++index) bytes[32 + index] = static_cast<uint8_t>(sum.value >> (8 * index));
        return bytes;
    }

    const std::vector<InputEvent> events{PadButtonEvent{PadButton::North, false, 3},
                                         KeyEvent{Key::RightSuper, true, true},
                                         MouseButtonEvent{MouseButton::Back, false},
                                         MouseMoveEvent{{0.1f, -2}, {3, 1e-30f}},
                                         WheelEvent{{1, -0.25f}},
                                         FocusLostEvent{},
                                         TextEvent{"가\r\n"},
                                         CompositionEvent{"ㄴ"},
                                         PadConnectionEvent{false, 2},
                                         PadAxisEvent{PadAxis::RightY, -0.3f, 1},
                                         ActionEvent{"move", {0.5f, -1}},
                                         FileDropEvent{"/배/a b.glb"}};
    test::ScratchFolder folder;
    std::filesystem::path path = folder / "run.replay";
    std::vector<uint8_t> whole;
};

TEST_F(RecordingFile, EveryKindOfEventComesBackExactly) {
    ASSERT_EQ(events.size(), std::variant_size_v<InputEvent>);
    RecordingReader reader(path);
    EXPECT_EQ(reader.start().tick_rate, 59.94);
    EXPECT_EQ(reader.step()->size, glm::ivec2(640, 480));
    reader.advance();
    ASSERT_EQ(reader.step()->events.size(), events.size());
    for (size_t at = 0; at < events.size(); ++at) EXPECT_EQ(spelled(reader.step()->events[at]), spelled(events[at]));
    EXPECT_EQ(std::get<MouseMoveEvent>(reader.step()->events[3]).motion, glm::vec2(3, 1e-30f));
    reader.advance();
    EXPECT_TRUE(reader.step()->ends_run && reader.step()->events.empty());
    EXPECT_EQ(reader.step()->size, glm::ivec2(16384, 1));
    EXPECT_EQ(reader.step()->loads_ready, 3);
    reader.advance();
    EXPECT_EQ(reader.step(), nullptr);
}

TEST_F(RecordingFile, EveryCutAndEveryChangedByteIsAnErrorNamingIt) {
    for (size_t at = 0; at < whole.size(); ++at) {
        EXPECT_ERROR(read(std::span(whole).first(at)),
                     at < 8 ? "run.replay: is not a Keel" : "run.replay: is cut short");
        std::vector<uint8_t> damaged = whole;
        damaged[at] ^= 1;
        EXPECT_ERROR(read(damaged), "run.replay: ") << at;
    }
}

TEST_F(RecordingFile, AGoodChecksumDoesNotExcuseBadContent) {
    EXPECT_ERROR(read(sealed_with(8, 2)), "run.replay: is a recording of version 2");
    EXPECT_ERROR(read(sealed_with(19, 0xFF)), "run.replay: the tick rate");
    EXPECT_ERROR(read(sealed_with(40, 16)), "unknown flags");
    EXPECT_ERROR(read(sealed_with(42, 1)), "not 16385 x 1");
    EXPECT_ERROR(read(sealed_with(56, 99)), "no event of kind 99");
    EXPECT_ERROR(read(sealed_with(59, 4)), "run.replay: there is no pad 4");
}

TEST_F(RecordingFile, AStepThatACrashInterruptedIsLeftOut) {
    whole.push_back(recording::HasEvents);
    int steps = 0;
    for (RecordingReader reader = read(whole); reader.step() != nullptr; reader.advance()) ++steps;
    EXPECT_EQ(steps, 3);
}

TEST_F(RecordingFile, OneThatCannotBeWrittenIsAnError) {
    EXPECT_ERROR(RecordingWriter(folder / "none" / "a.replay", {}), "a.replay: cannot be written");
}

} // namespace
} // namespace keel
