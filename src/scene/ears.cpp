#include "scene/ears.hpp"

#include <keel/math/view.hpp>

#include <algorithm>

namespace keel {
namespace {

constexpr float full_volume_metres = 10;
constexpr float reach_in_perspective = 20;
constexpr float reach_in_flat_view = 4;
/// A sound that passes nearer than this slides across, where it would jump from ear to ear.
constexpr float head_metres = 1;

} // namespace

Ears::Ears(Node listener, Node camera) {
    const Node head = listener ? listener : camera;
    if (!head) return;
    const Lens* lens = camera ? camera.try_get<Lens>() : nullptr;
    if (lens != nullptr && lens->projection == Projection::Orthographic) view_height_ = lens->height;
    // In a flat view, left is the picture's left whichever way the listener has turned.
    const Node facing = view_height_ ? camera : head;
    position_ = head.world_position();
    right_ = facing.right();
    up_ = facing.up();
}

Heard Ears::hear(vec3 source, const PlayOptions& options) const {
    const vec3 offset = source - position_;
    const float across = glm::dot(offset, right_);
    const float distance = view_height_ ? glm::length(vec2(across, glm::dot(offset, up_))) : glm::length(offset);

    const float reach = view_height_ ? reach_in_flat_view : reach_in_perspective;
    const float usual_full =
        options.silent_beyond ? *options.silent_beyond / reach : view_height_.value_or(full_volume_metres);
    const float full = options.full_volume_within.value_or(usual_full);
    const float silent = options.silent_beyond.value_or(full * reach);
    if (!(distance < silent)) return {.volume = 0};

    // The inverse of the distance, as in open air, tapered so that it reaches nothing.
    const float volume = distance <= full ? 1 : full / distance * (1 - (distance - full) / (silent - full));
    const float width = std::max(distance, view_height_.value_or(head_metres));
    return {volume, across / width};
}

} // namespace keel
