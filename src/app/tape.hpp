#pragma once

#include <keel/core/function_ref.hpp>
#include <keel/input/recording.hpp>

#include "app/command_line.hpp"

namespace keel {

/// The file of `--replay`, read and checked. Nothing without that option.
std::optional<RecordingReader> open_replay(const StandardOptions& run);

/// Writes the file of `--record`, which it leaves alone until the run is under way.
class Recorder {
public:
    /// An empty path records nothing.
    Recorder(std::filesystem::path path, const RecordingStart& start) : path_(std::move(path)), start_(start) {}

    bool is_on() const { return !path_.empty(); }
    void write(const RecordedStep& step);
    /// Writes the step and runs its tick.
    void write_around(const RecordedStep& step, FunctionRef<void()> tick);

private:
    std::filesystem::path path_;
    RecordingStart start_;
    std::optional<RecordingWriter> writer_;
};

} // namespace keel
