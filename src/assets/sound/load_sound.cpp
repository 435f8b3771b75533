#include <keel/assets/sound.hpp>

#include <keel/core/files.hpp>

#include "assets/sound/sound_file.hpp"
#include "core/fail.hpp"
#include "core/out_of_memory.hpp"
#include "core/sound_checks.hpp"

namespace keel {
namespace {

/// Refuses at once what would take long to read, only to prove too long.
void check_sound_file_size(const std::filesystem::path& path) {
    constexpr uint64_t room_for_tags = uint64_t{1} << 20;
    constexpr uint64_t most_bytes = max_sound_samples * sizeof(float) + room_for_tags;
    std::error_code unreadable;
    const uint64_t size = std::filesystem::file_size(path, unreadable);
    if (unreadable || size <= most_bytes) return;
    fail("{}: is {} bytes long; the limit for a Sound is {}, so load it as music", to_utf8(path), size, most_bytes);
}

} // namespace

Sound load_sound(const std::filesystem::path& path) try {
    check_sound_file_size(path);
    SoundFile file(path);
    check_sound_length(file.frames(), file.format(), file.name());
    return Sound(file.decode(), file.format());
} catch (const std::bad_alloc&) {
    fail_for_memory(to_utf8(path));
}

Music load_music(const std::filesystem::path& path) try {
    SoundFile file(path);
    return {file.to_music(), file.name(), seconds_of(file.frames(), file.format())};
} catch (const std::bad_alloc&) {
    fail_for_memory(to_utf8(path));
}

Music to_music(const Sound& sound) {
    if (sound.samples().empty()) return {};
    return {encode_wav(sound.samples(), sound.format()), "music made from a Sound", sound.seconds()};
}

} // namespace keel
