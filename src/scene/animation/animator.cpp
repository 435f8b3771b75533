#include <keel/scene/animator.hpp>

#include <keel/core/parallel.hpp>

#include "core/fail.hpp"
#include "scene/animation/animator_state.hpp"
#include "scene/scene_data.hpp"

#include <array>
#include <cmath>

namespace keel {
namespace {

size_t clip_named(const std::vector<Clip>& clips, std::string_view name, const char* call) {
    const auto found = std::ranges::find(clips, name, &Clip::name);
    if (found != clips.end()) return found - clips.begin();
    std::string names;
    for (const Clip& clip : clips) names += (names.empty() ? "\"" : ", \"") + clip.name() + '"';
    fail("Animator::{}: there is no clip called \"{}\"; the clips are {}", call, name, names);
}

void check_play_options(const ClipOptions& options, const char* call) {
    if (!std::isfinite(options.speed)) fail("Animator::{}: the speed is NaN or infinite", call);
    if (!(options.fade >= 0) || std::isinf(options.fade)) {
        fail("Animator::{}: the fade must be a time of 0 or more, not {}", call, options.fade);
    }
}

/// Null if no clip is playing.
Playback* top_layer(Animator::State& state) {
    return state.layers.empty() || state.layers.back().cursors().empty() ? nullptr : &state.layers.back();
}

std::vector<Animator::State*> active_animators(SceneData& scene) {
    std::vector<Animator::State*> states;
    for (const AttachmentStore::Listed& listed : scene.attachments.list_of(typeid(Animator))) {
        if (!listed.value) continue;
        Animator::State& state = static_cast<detail::Attached<Animator>*>(listed.value)->value.state();
        if (state.owner != scene.handle(listed.slot)) {
            fail("advance_animations: the node \"{}\" has the Animator of another; clone that node instead",
                 scene.handle(listed.slot).name());
        }
        if (!state.layers.empty()) states.push_back(&state);
    }
    return states;
}

} // namespace

Animator::Animator(std::unique_ptr<State> state) : state_(std::move(state)) {}
Animator::Animator(const Animator& other) : state_(std::make_unique<State>(*other.state_)) {}
Animator::Animator(Animator&& other) noexcept = default;
Animator::~Animator() = default;

const std::vector<Clip>& Animator::clips() const {
    return state_->rig->clips;
}

void Animator::play(std::string_view clip, const ClipOptions& options) {
    play(clip_named(clips(), clip, "play"), options);
}

void Animator::play(size_t clip, const ClipOptions& options) {
    if (clip >= clips().size()) fail("Animator::play: there is no clip number {} among {}", clip, clips().size());
    check_play_options(options, "play");
    state_->start({&clip, 1}, 0, options);
}

void Animator::blend(std::string_view first, std::string_view second, float weight, const ClipOptions& options) {
    const std::array both{clip_named(clips(), first, "blend"), clip_named(clips(), second, "blend")};
    if (!std::isfinite(weight)) fail("Animator::blend: the weight is NaN or infinite");
    check_play_options(options, "blend");
    state_->start(both, std::clamp(weight, 0.0f, 1.0f), options);
}

void Animator::stop(float fade) {
    check_play_options({.fade = fade}, "stop");
    state_->start({}, 0, {.fade = fade});
}

void Animator::seek(float seconds) {
    if (!std::isfinite(seconds)) fail("Animator::seek: the time is NaN or infinite");
    Playback* const layer = top_layer(*state_);
    if (!layer) fail("Animator::seek: no clip is playing");
    layer->seek(seconds);
    state_->cut();
}

void Animator::set_speed(float speed) {
    check_play_options({.speed = speed}, "set_speed");
    if (Playback* const layer = top_layer(*state_)) layer->speed = speed;
}

const Clip* Animator::playing() const {
    const Playback* const layer = top_layer(*state_);
    return layer ? &clips()[layer->cursors().front().clip()] : nullptr;
}

float Animator::time() const {
    const Playback* const layer = top_layer(*state_);
    return layer ? static_cast<float>(layer->time()) : 0;
}

float Animator::speed() const {
    const Playback* const layer = top_layer(*state_);
    return layer ? layer->speed : 1;
}

bool Animator::finished() const {
    return state_->layers.empty() || state_->layers.back().finished();
}

void advance_animations(Scene& scene, float dt) {
    if (!(dt >= 0) || std::isinf(dt)) fail("advance_animations: dt must be a time of 0 or more, not {}", dt);
    constexpr size_t animators_per_task = 16;
    const std::vector<Animator::State*> states = active_animators(scene.data());
    if (states.empty()) return;
    for (Animator::State* state : states) state->prepare(dt);
    parallel_for(states.size(), animators_per_task, [&](size_t begin, size_t end) {
        PoseScratch scratch;
        for (size_t index = begin; index < end; ++index) states[index]->write_pose(scratch);
    });
    for (Animator::State* state : states) state->finish();
}

Node Node::play(std::string_view clip) const {
    return play(clip, {});
}

Node Node::play(std::string_view clip, const ClipOptions& options) const {
    checked(*this, "play");
    auto* const animator = try_get<Animator>();
    if (!animator) fail("Node::play: the node \"{}\" is not the top of a model that has clips", name());
    animator->play(clip, options);
    return *this;
}

} // namespace keel
