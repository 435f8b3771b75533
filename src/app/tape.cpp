#include "app/tape.hpp"

#include <keel/assets/image.hpp>
#include <keel/core/files.hpp>

#include "core/fail.hpp"

namespace keel {

static_assert(max_recorded_side == max_image_side);

std::optional<RecordingReader> open_replay(const StandardOptions& run) {
    if (run.replay.empty()) return std::nullopt;
    std::error_code missing;
    if (std::filesystem::equivalent(run.replay, run.record, missing)) {
        fail("{}: cannot be recorded over while it is replayed", to_utf8(run.replay));
    }
    return RecordingReader(run.replay);
}

void Recorder::write(const RecordedStep& step) {
    if (!is_on()) return;
    if (!writer_) writer_.emplace(path_, start_);
    writer_->write(step);
}

void Recorder::write_around(const RecordedStep& step, FunctionRef<void()> tick) {
    // A step goes first, so that a tick which crashes is in the file. But the first tick builds the first level, and
    // a start that fails there must not cost the user an earlier recording.
    std::error_code unknown;
    const bool tick_first = !writer_ && std::filesystem::exists(path_, unknown);
    if (!tick_first) write(step);
    tick();
    if (tick_first) write(step);
}

} // namespace keel
