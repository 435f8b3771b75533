#include "moment.hpp"

#include "staging.hpp"

#include <keel/core/error.hpp>
#include <keel/scene/animator.hpp>
#include <keel/scene/emitter.hpp>
#include <keel/scene/game_clock.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace keel::cli {
namespace {

/// By name, or by number from 1.
std::optional<size_t> find_clip(const std::vector<Clip>& clips, const std::string& wanted) {
    const auto named = std::ranges::find(clips, wanted, &Clip::name);
    if (named != clips.end()) return named - clips.begin();
    for (size_t index = 0; index < clips.size(); ++index) {
        if (wanted == std::to_string(index + 1)) return index;
    }
    return std::nullopt;
}

/// Nothing for the rest pose.
std::optional<size_t> clip_to_draw(const Exhibit& exhibit, const RenderRequest& request) {
    const std::vector<Clip>& clips = exhibit.model.clips;
    if (!request.clip) return request.time && !clips.empty() ? std::optional<size_t>(0) : std::nullopt;
    if (const std::optional<size_t> found = find_clip(clips, *request.clip)) return found;
    std::string choices;
    for (size_t index = 0; index < clips.size(); ++index) {
        choices += fmt::format("{} {} {:?}", index == 0 ? ":" : ",", index + 1, clips[index].name());
    }
    throw Error(fmt::format("{}: has no clip {:?} among its {}{}", exhibit.name, *request.clip, clips.size(), choices));
}

Staged stage_one_file(Scene& scene, Exhibit& exhibit, const RenderRequest& request) {
    const std::optional<size_t> clip = clip_to_draw(exhibit, request);
    if (clip) make_room_for_clip(exhibit, *clip);
    Staged staged = stage(scene, exhibit, request.shot);
    if (clip) {
        Animator& animator = staged.exhibit.get<Animator>();
        animator.play(*clip);
        animator.seek(request.time.value_or(0));
    }
    return staged;
}

/// Empty if there are none.
std::string clips_in_words(Scene& scene) {
    std::set<std::string> names;
    scene.each<Animator>([&](Node, const Animator& animator) {
        for (const Clip& clip : animator.clips()) names.insert(clip.name());
    });
    std::string words;
    for (const std::string& name : names) words += fmt::format("{} {:?}", words.empty() ? ", only" : ",", name);
    return words;
}

/// A level that plays no clip shows each model's first, as a model's own file does.
void pose_level(Scene& scene, const std::string& name, const RenderRequest& request) {
    bool plays_any = false;
    scene.each<Animator>([&](Node, const Animator& animator) { plays_any = plays_any || animator.playing(); });
    const std::optional<std::string> wanted = request.clip || plays_any ? request.clip : "1";
    bool found_any = false;
    scene.each<Animator>([&](Node, Animator& animator) {
        if (const std::optional<size_t> clip = wanted ? find_clip(animator.clips(), *wanted) : std::nullopt) {
            animator.play(*clip);
            found_any = true;
        }
        if (animator.playing()) animator.seek(request.time.value_or(0));
    });
    if (request.clip && !found_any) {
        throw Error(fmt::format("{}: has no model with a clip {:?}{}", name, *request.clip, clips_in_words(scene)));
    }
}

void run_effects(Scene& scene, float seconds) {
    constexpr float longest_run = 10;
    constexpr float ticks_a_second = 30;
    scene.shared<GameClock>().seconds = seconds;
    const auto ticks = static_cast<int>(std::min(seconds, longest_run) * ticks_a_second);
    for (int tick = 0; tick < ticks; ++tick) update_particles(scene, 1 / ticks_a_second);
}

Staged stage_level_moment(Scene& scene, const Exhibit& exhibit, const RenderRequest& request) {
    const auto pose = [&] {
        if (request.time || request.clip) pose_level(scene, exhibit.name, request);
    };
    Staged staged = stage_level(scene, exhibit, request.shot, pose);
    if (request.time) run_effects(scene, *request.time);
    return staged;
}

} // namespace

View stage_moment(Scene& scene, const RenderRequest& request) {
    Exhibit exhibit = load_exhibit(request.file, request.terrain);
    const Staged staged =
        exhibit.level.empty() ? stage_one_file(scene, exhibit, request) : stage_level_moment(scene, exhibit, request);
    if (!request.camera) return staged.view;
    return take_camera(staged, exhibit.name, *request.camera).view(request.shot.size);
}

} // namespace keel::cli
