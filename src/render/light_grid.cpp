#include "render/light_grid.hpp"

#include "visibility/collect_lights.hpp"

#include <algorithm>

namespace keel {
namespace {

constexpr size_t guaranteed_uniform_bytes = 16384;
static_assert(sizeof(shader::LightGrid) <= guaranteed_uniform_bytes);
static_assert(sizeof(shader::LocalLight) * shader::max_local_lights <= guaranteed_uniform_bytes);

using LightPointers = std::vector<const PlacedLight*>;

/// In proportion to how much of the picture's height the light visibly reaches.
float apparent_size(const PlacedLight& placed, const DrawList& list) {
    const View& view = list.view;
    vec3 offset = placed.position - view.eye();
    float least_distance = view.lens().near_plane;
    if (view.lens().projection == Projection::Orthographic) {
        offset = glm::cross(offset, glm::normalize(vec3(view.camera_matrix()[2])));
        least_distance = view.lens().height;
    }
    const float range = std::min(placed.light.range, visible_range(placed.light, list.environment.exposure));
    return range / (glm::length(offset) + least_distance);
}

LightPointers lights_that_matter(const DrawList& list) {
    LightPointers lights;
    lights.reserve(list.local_lights.size());
    for (const PlacedLight& light : list.local_lights) lights.push_back(&light);
    if (lights.size() <= shader::max_local_lights) return lights;
    std::ranges::nth_element(lights, lights.begin() + shader::max_local_lights, {},
                             [&](const PlacedLight* light) { return std::pair(-apparent_size(*light, list), light); });
    lights.resize(shader::max_local_lights);
    return lights;
}

/// Orders the lights so that those of one word are near each other, and a point need read few words.
void gather_neighbours(std::span<const PlacedLight*> lights) {
    if (lights.size() <= shader::lights_in_word) return;
    Box bounds;
    for (const PlacedLight* light : lights) bounds.include(light->position);
    const vec3 size = bounds.size();
    int axis = size.x > size.z ? 0 : 2;
    if (size.y > size[axis]) axis = 1;
    const size_t words = (lights.size() + shader::lights_in_word - 1) / shader::lights_in_word;
    const size_t half = words / 2 * shader::lights_in_word;
    std::ranges::nth_element(lights, lights.begin() + static_cast<ptrdiff_t>(half), {},
                             [&](const PlacedLight* light) { return light->position[axis]; });
    gather_neighbours(lights.first(half));
    gather_neighbours(lights.subspan(half));
}

vec4 cone_of(const SpotLight& light) {
    if (light.outer_angle >= degrees(180)) return {0, 0, 0, 1};
    constexpr float hardest_edge = 1e-5f;
    const float outer = cos(light.outer_angle);
    const float scale = 1 / std::max(cos(light.inner_angle) - outer, hardest_edge);
    return vec4(-light.direction, -outer) * scale;
}

shader::LocalLight to_shader(const PlacedLight& placed, vec3 eye) {
    const SpotLight& light = placed.light;
    return {.place = vec4(placed.position - eye, 1 / (light.range * light.range)),
            .color = light.color.to_vec4() * light.intensity,
            .cone = cone_of(light)};
}

/// Into the space in which slabs are evenly thick.
vec3 squeezed_toward_eye(vec3 eye_relative) {
    return glm::sign(eye_relative) * glm::sqrt(glm::abs(eye_relative));
}

void mark_slabs(shader::LightGrid& grid, uint32_t light, const Box& reach) {
    // The GPU may round the other way.
    constexpr float margin = 0.01f;
    const auto slab_at = [&](vec3 point, float nudge) {
        const vec3 place = point * vec3(grid.scale) + vec3(grid.offset) + nudge;
        return glm::uvec3(glm::clamp(place, 1.0f, shader::light_slabs - 2.0f));
    };
    const auto set_bit = [&](uint32_t word, uint32_t bit) {
        grid.words[word / 4][static_cast<int>(word % 4)] |= 1U << bit;
    };
    const glm::uvec3 first = slab_at(reach.min, -margin);
    const glm::uvec3 last = slab_at(reach.max, margin);
    const uint32_t word = light / shader::lights_in_word;
    for (int axis = 0; axis < 3; ++axis) {
        for (uint32_t slab = first[axis]; slab <= last[axis]; ++slab) {
            const uint32_t start = (static_cast<uint32_t>(axis) * shader::light_slabs + slab) * shader::words_in_slab;
            set_bit(start, word);
            set_bit(start + 1 + word, light % shader::lights_in_word);
        }
    }
}

shader::LightGrid grid_of(const LightPointers& lights, vec3 eye) {
    std::vector<Box> reaches;
    Box whole;
    for (const PlacedLight* placed : lights) {
        const Box reach = reach_of(placed->light);
        const vec3 center = placed->position - eye;
        reaches.push_back({squeezed_toward_eye(center + reach.min), squeezed_toward_eye(center + reach.max)});
        whole.include(reaches.back());
    }
    // Slabs no thinner than this keep rounding within the margin.
    const vec3 least_size = 0.01f * (glm::abs(whole.center()) + 1.0f);
    constexpr float border = 1.5f;
    const vec3 scale = (shader::light_slabs - 2 * border) / glm::max(whole.size(), least_size);
    shader::LightGrid grid{.scale = vec4(scale, 0), .offset = vec4(border - whole.min * scale, 0), .words = {}};
    for (uint32_t light = 0; light < reaches.size(); ++light) mark_slabs(grid, light, reaches[light]);
    return grid;
}

} // namespace

LightBuffers::LightBuffers(gpu::Device& device, const DrawList& list) {
    if (list.local_lights.empty()) {
        // They must be bound, but are never read.
        lights_ = grid_ = device.stream<vec4>(1).slice;
        return;
    }
    LightPointers lights = lights_that_matter(list);
    gather_neighbours(lights);
    const vec3 eye = list.view.eye();
    const auto room = device.stream<shader::LocalLight>(lights.size());
    std::ranges::transform(lights, room.items.begin(),
                           [&](const PlacedLight* light) { return to_shader(*light, eye); });
    lights_ = room.slice;
    grid_ = device.stream_copy(gpu::bytes_of(grid_of(lights, eye)));
}

void LightBuffers::bind(gpu::Pass& pass) const {
    pass.set_uniforms(shader::local_lights_binding, lights_);
    pass.set_uniforms(shader::light_grid_binding, grid_);
}

} // namespace keel
