#include "scene/animation/animator_state.hpp"

#include "assets/clip_data.hpp"
#include "scene/animation/deformer.hpp"
#include "scene/scene_data.hpp"

namespace keel {
namespace {

/// Past this many fades at once, the oldest stands still while it fades out.
constexpr size_t most_fading_layers = 4;

void write_morph_weights(SceneData& scene, Slot slot, size_t first, vec4 values) {
    if (!scene.deformers.deforms(slot)) return;
    const std::span weights = scene.deformers.find(slot)->change_weights(scene.ticks_begun);
    for (int i = 0; i < 4 && first + i < weights.size(); ++i) weights[first + i] = values[i];
}

} // namespace

void Animator::State::start(std::span<const size_t> clips, float weight, const ClipOptions& options) {
    const auto is_playing = [&] { return !layers.empty() && layers.back().plays(clips); };
    // One that has had no effect yet can go without trace.
    if (!layers.empty() && !is_playing() && layers.back().share() == 0) {
        layers.pop_back();
        has_lost_layers = true;
    }
    const bool is_new = !is_playing();
    if (is_new) {
        Playback layer(*rig, clips, options);
        if (!layers.empty()) layer.fall_in_with(layers.back());
        drive_rows_of(layer);
        layers.push_back(std::move(layer));
    }
    if (layers.size() > most_fading_layers) {
        PoseScratch scratch;
        mix_layers(std::span(layers).first(1), scratch);
        frozen = std::move(scratch.pose);
        layers.erase(layers.begin());
    }
    layers.back().loop = options.loop;
    layers.back().speed = options.speed;
    layers.back().weight = weight;
    if (is_new && options.fade == 0) cut();
}

void Animator::State::cut() {
    if (!owner) return;
    PoseScratch scratch;
    prepare(0);
    write_pose(scratch);
    jumps = driven;
    finish();
}

void Animator::State::drive_rows_of(const Playback& layer) {
    for (const ClipCursor& cursor : layer.cursors()) {
        const std::vector<uint32_t>& rows = rig->bindings[cursor.clip()];
        driven.insert(driven.end(), rows.begin(), rows.end());
    }
    std::ranges::sort(driven);
    driven.erase(std::unique(driven.begin(), driven.end()), driven.end());
}

void Animator::State::note_seams_of(const Playback& layer) {
    for (const ClipCursor& cursor : layer.cursors()) {
        const std::vector<Channel>& channels = rig->clips[cursor.clip()].data().channels;
        for (size_t index = 0; index < channels.size(); ++index) {
            if (channels[index].has_seam) jumps.push_back(rig->bindings[cursor.clip()][index]);
        }
    }
}

void Animator::State::drop_covered_layers() {
    for (size_t place = layers.size(); place-- > 0;) {
        if (layers[place].share() < 1) continue;
        has_lost_layers |= place > 0 || !frozen.empty();
        layers.erase(layers.begin(), layers.begin() + static_cast<ptrdiff_t>(place));
        frozen.clear();
        return;
    }
}

void Animator::State::prepare(float dt) {
    for (Playback& layer : layers) {
        if (layer.advance(dt)) note_seams_of(layer);
    }
    drop_covered_layers();
    SceneData& scene = *SceneData::of(owner);
    for (const uint32_t row : driven) {
        const NodeLink link = links[row];
        if (!link.is_live(scene.nodes)) continue;
        scene.poses.can_edit_quickly() ? scene.poses.edit_quickly(link.slot, scene.nodes[link.slot])
                                       : scene.poses.edit(link.slot);
    }
}

void Animator::State::mix_layers(std::span<Playback> some, PoseScratch& scratch) {
    if (!some.empty() && some.front().share() == 1) {
        some.front().sample(*rig, scratch.pose, scratch.spare, jumps);
        some = some.subspan(1);
    } else {
        scratch.pose = frozen.empty() ? rig->rest : frozen;
    }
    for (Playback& layer : some) {
        layer.sample(*rig, scratch.layer, scratch.spare, jumps);
        mix_poses(*rig, scratch.pose, scratch.layer, layer.share());
    }
}

void Animator::State::write_pose(PoseScratch& scratch) {
    if (driven.empty()) return;
    mix_layers(layers, scratch);
    SceneData& scene = *SceneData::of(owner);
    const Rig& shape = *rig;
    for (const uint32_t row : driven) {
        const NodeLink link = links[row];
        if (!link.is_live(scene.nodes)) continue;
        LocalPose& local = scene.nodes[link.slot].local;
        const vec4 value = scratch.pose[row];
        if (row < shape.rotations_end) {
            local.rotation = quat(value.w, value.x, value.y, value.z);
        } else if (row < shape.positions_end) {
            local.position = value;
        } else if (row < shape.scales_end) {
            local.scale = value;
        } else {
            write_morph_weights(scene, link.slot, shape.rows[row].first_weight, value);
        }
    }
}

void Animator::State::finish() {
    SceneData& scene = *SceneData::of(owner);
    for (const uint32_t row : jumps) {
        if (links[row].is_live(scene.nodes)) scene.poses.jump(links[row].slot);
    }
    jumps.clear();
    if (!has_lost_layers || !frozen.empty()) return;
    has_lost_layers = false;
    driven.clear();
    for (const Playback& layer : layers) drive_rows_of(layer);
}

} // namespace keel
