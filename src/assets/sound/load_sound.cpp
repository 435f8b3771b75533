#include <keel/assets/sound.hpp>

#include "assets/sound/sound_file.hpp"
#include "core/sound_checks.hpp"

namespace keel {

Sound load_sound(const std::filesystem::path& path) {
    SoundFile file(path);
    check_sound_length(file.frames(), file.format(), file.name());
    return Sound(file.decode(), file.format());
}

Music load_music(const std::filesystem::path& path) {
    SoundFile file(path);
    return {file.to_music(), file.name(), seconds_of(file.frames(), file.format())};
}

} // namespace keel
