#include <keel/assets/sound.hpp>

#include <keel/core/files.hpp>

#include "assets/sound/sound_file.hpp"
#include "core/out_of_memory.hpp"
#include "core/sound_checks.hpp"

namespace keel {

Sound load_sound(const std::filesystem::path& path) try {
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
