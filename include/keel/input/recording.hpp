#pragma once

#include <keel/input/event.hpp>

#include <filesystem>
#include <memory>
#include <vector>

namespace keel {

/// The format that is written, and the newest that is read.
inline constexpr uint32_t recording_version = 1;
inline constexpr uint64_t max_recording_bytes = uint64_t{1} << 30;
inline constexpr int max_recorded_side = 16384;
inline constexpr double max_tick_rate = 10000;

/// How a recorded program began.
struct RecordingStart {
    double tick_rate = 60; ///< Within 1..max_tick_rate.
    glm::ivec2 size{1};    ///< Of the picture, in pixels, each side within 1..max_recorded_side.
};

/// All that reached a game from outside for one tick.
struct RecordedStep {
    glm::ivec2 size{1};
    /// How many background loads had been made ready, since the program began.
    uint64_t loads_ready = 0;
    std::vector<InputEvent> events{};
    /// Not a tick: here `App::run` returned, with a picture of this size.
    bool ends_run = false;
};

/// Writes a recording. After every step the file is complete, so it outlives a crash.
class RecordingWriter {
public:
    /// Replaces the file. Here and in `write`, throws if it cannot be written or a limit is passed.
    RecordingWriter(const std::filesystem::path& path, const RecordingStart& start);
    ~RecordingWriter();

    void write(const RecordedStep& step);

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Reads a recording, a step at a time.
class RecordingReader {
public:
    /// Checks the whole file. Throws, naming it, if it is damaged, cut short, of another kind or of a newer version.
    explicit RecordingReader(const std::filesystem::path& path);

    const RecordingStart& start() const { return start_; }
    /// Null after the last. It is good until `advance`.
    const RecordedStep* step() const { return at_end_ ? nullptr : &step_; }
    void advance();

private:
    void rewind();

    std::string name_;
    std::vector<uint8_t> bytes_;
    size_t offset_ = 0;
    RecordingStart start_;
    RecordedStep step_;
    bool at_end_ = false;
};

} // namespace keel
