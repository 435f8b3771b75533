#include "content/areas.hpp"
#include "content/sample_files.hpp"

#include <keel/assets/sound.hpp>
#include <keel/scene/audio.hpp>

namespace sweep::content {
namespace {

template <auto Load>
void add_sound_loader(Features& features, const std::string& kind, const std::string& format, size_t usual_seconds) {
    const auto make = [format](const Workload& work) -> Job {
        const std::filesystem::path path = work.folder / ("tone." + format);
        write_sound_file(work.size, work.seed, path);
        return {[path, work] { require(Load(path).seconds() == static_cast<double>(work.size), "all of it loads"); }};
    };
    features.push_back({"library/sound/load_" + kind + "_" + format, usual_seconds, "seconds", Patience::Wait, make});
}

/// One tick in which every node starts a sound, while those of earlier ticks go on.
Job play_voices(const Workload& work) {
    const auto scene = std::make_shared<Scene>();
    Random random(work.seed);
    const std::vector<Node> sources = scatter_boxes(*scene, work.size, random);
    const Node ears = scene->add("ears");
    return {[scene, ears, sources, sound = Sound(std::vector<float>(44100))] {
        for (const Node source : sources) scene->audio().play(sound, source);
        scene->audio().advance(1.0f / 60, ears);
        require(scene->audio().playing_count() >= sources.size(), "the voices play");
    }};
}

} // namespace

void add_sound(Features& features) {
    for (const char* format : {"wav", "ogg"}) {
        add_sound_loader<load_sound>(features, "sound", format, 5);
        add_sound_loader<load_music>(features, "music", format, 30);
    }
    features.push_back({"library/sound/play", 100, "new voices", Patience::Frame, play_voices});
}

} // namespace sweep::content
