#include "level/models/playing.hpp"

#include "scene/animation/animator_state.hpp"

namespace keel {
namespace {

/// By its name where that finds it, and else by its number.
void add_clip_keys(Value::Object& keys, const std::string& key, const std::vector<Clip>& clips, size_t clip) {
    const std::string& name = clips[clip].name();
    if (!name.empty() && &*std::ranges::find(clips, name, &Clip::name) == &clips[clip]) {
        keys.push_back({key, {name}});
    } else {
        keys.push_back({key + "_number", {static_cast<int64_t>(clip)}});
    }
}

Value capture_playback(const Playback& layer, const std::vector<Clip>& clips) {
    Value::Object keys;
    const std::span cursors = layer.cursors();
    if (!cursors.empty()) {
        add_clip_keys(keys, "clip", clips, cursors.front().clip());
        if (cursors.size() > 1) {
            add_clip_keys(keys, "second_clip", clips, cursors.back().clip());
            keys.push_back({"weight", {layer.weight}});
        }
        keys.push_back({"time", {layer.time()}});
        if (!layer.loop) keys.push_back({"loop", {false}});
        if (layer.speed != 1) keys.push_back({"speed", {layer.speed}});
    }
    if (layer.share() < 1) {
        keys.push_back({"fade", {static_cast<float>(layer.fade())}});
        keys.push_back({"faded", {layer.age()}});
    }
    return {std::move(keys)};
}

struct WrittenClip {
    std::optional<std::string> name;
    std::optional<uint32_t> number;

    /// Returns false if it is given and is not among `clips`.
    bool add_to(std::vector<size_t>& chosen, const std::vector<Clip>& clips) const {
        if (name) chosen.push_back(std::ranges::find(clips, *name, &Clip::name) - clips.begin());
        if (number && !name) chosen.push_back(*number);
        return chosen.empty() || chosen.back() < clips.size();
    }
};

struct WrittenPlayback {
    WrittenClip first;
    WrittenClip second;
    float weight = 0;
    std::optional<double> time;
    ClipOptions options;
    double faded = 0;

    void describe(Fields& fields) {
        fields("clip", first.name);
        fields("clip_number", first.number);
        fields("second_clip", second.name);
        fields("second_clip_number", second.number);
        fields("weight", weight);
        fields("time", time);
        fields("loop", options.loop);
        fields("speed", options.speed);
        fields("fade", options.fade);
        fields("faded", faded);
    }
};

} // namespace

Value capture_playing(const Animator& animator) {
    const std::vector<Playback>& layers = animator.state().layers;
    const bool has_stopped = layers.size() == 1 && layers.front().cursors().empty() && layers.front().share() == 1;
    if (layers.empty() || has_stopped) return {};
    Value::List list;
    for (const Playback& layer : layers) list.push_back(capture_playback(layer, animator.clips()));
    return {std::move(list)};
}

bool resume_playing(Animator* animator, const Value& playing) {
    std::vector<WrittenPlayback> written;
    apply_fields({Value::Object{{"playing", playing}}}, [&](Fields& fields) { fields("playing", written); });
    if (!animator) return false;
    Animator::State& state = animator->state();
    std::vector<Playback> layers;
    for (const WrittenPlayback& one : written) {
        std::vector<size_t> clips;
        if (!one.first.add_to(clips, animator->clips()) || !one.second.add_to(clips, animator->clips())) return false;
        Playback& layer = layers.emplace_back(*state.rig, clips, one.options);
        layer.weight = std::clamp(one.weight, 0.0f, 1.0f);
        layer.resume(one.time.value_or(layer.time()), one.faded);
    }
    state.layers = std::move(layers);
    // This has it work out which rows they drive.
    state.has_lost_layers = true;
    state.finish();
    return true;
}

} // namespace keel
