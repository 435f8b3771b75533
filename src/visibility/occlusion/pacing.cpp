#include "visibility/occlusion/pacing.hpp"

#include <algorithm>

namespace keel {
namespace {

/// After this many tries in a row that do not pay, rests start short and double up to the longest, in frames.
constexpr int patience = 3;
constexpr int shortest_rest = 16;
constexpr int most_doublings = 3;

} // namespace

void Pacing::note_try(size_t hidden, size_t left) {
    paid_ = hidden > 0 && hidden * paying_share_ >= left;
    failures_ = paid_ ? 0 : std::min(failures_ + 1, patience + most_doublings);
    rest_left_ = failures_ < patience ? 0 : shortest_rest << (failures_ - patience);
    most_tried_ = paid_ ? 0 : std::max(most_tried_ - most_tried_ / 8, hidden + left);
}

// Much more in view, as after a cut or a turn toward a town, is worth a new look.
void Pacing::note_rest(size_t left) {
    rest_left_ = left > most_tried_ + most_tried_ / 2 ? 0 : rest_left_ - 1;
}

bool has_large_occluders(const DrawList& list, const View& view) {
    // As shares of the picture's height, and of its square.
    constexpr float least_size = 0.06f;
    constexpr float least_total = 0.02f;
    if (!list.terrains.empty()) return true;
    const mat4 to_clip = view.eye_relative_matrix();
    const vec4 w_row = glm::transpose(to_clip)[3];
    const float heights_per_metre = glm::length(vec3(glm::transpose(to_clip)[1])) / 2;
    float total = 0;
    for (const auto& run : list.instance_runs) {
        for (const Instance& instance : run) {
            const Box& box = list.look(instance.look).mesh.bounds();
            const auto& [x, y, z] = instance.world.rows;
            const vec3 squares = vec3(x * x + y * y + z * z) * box.size() * box.size();
            const float size = std::sqrt(squares.x + squares.y + squares.z) * heights_per_metre;
            const vec4 center(box.center(), 1);
            const vec3 from_eye = vec3(glm::dot(x, center), glm::dot(y, center), glm::dot(z, center)) - view.eye();
            const float w = std::abs(glm::dot(w_row, vec4(from_eye, 1)));
            if (size < least_size * w) continue;
            total += size * size / (w * w);
            if (!(total < least_total)) return true;
        }
    }
    return false;
}

} // namespace keel
