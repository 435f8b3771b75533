#include "scene/node_lights.hpp"

#include <keel/assets/model.hpp>

#include "core/fail.hpp"
#include "scene/content_checks.hpp"

namespace keel {
namespace {

template <class Light>
void check_local_light(const Light& light, const char* type) {
    if (!is_finite(vec2(light.intensity, light.range)) || !is_finite(light.color.to_vec4())) {
        fail("{}: a value is NaN or infinite", type);
    }
    if (light.intensity < 0) fail("{}: the intensity is negative", type);
    if (light.range < 0) fail("{}: the range is negative", type);
}

/// Calls `use` with the light of the scene that `light` describes.
void with_scene_light(const ModelLight& light, const auto& use) {
    const vec3 ahead(0, 0, -1);
    if (light.kind == ModelLight::Kind::Directional) {
        use(DirectionalLight{.direction = ahead, .color = light.color, .intensity = light.intensity});
    } else if (light.kind == ModelLight::Kind::Point) {
        use(PointLight{light.color, light.intensity, light.range});
    } else {
        use(SpotLight{ahead, light.color, light.intensity, light.range, light.inner_angle, light.outer_angle});
    }
}

} // namespace

void check_content(const PointLight& light) {
    check_local_light(light, "PointLight");
}

void check_content(const SpotLight& light) {
    check_local_light(light, "SpotLight");
    if (!is_finite(light.direction)) fail("SpotLight: a value is NaN or infinite");
    if (light.direction == vec3(0)) fail("SpotLight: the direction is zero");
    // Files round a right angle up.
    const Angle widest = degrees(90.01f);
    for (const Angle angle : {light.inner_angle, light.outer_angle}) {
        if (!(angle >= Angle() && angle <= widest)) {
            fail("SpotLight: an angle must be within 0..90 degrees, not {:g}", angle.degrees());
        }
    }
}

Node Node::add(const PointLight& light) const {
    check_content(light);
    return add_carrying(light);
}

Node Node::add(const SpotLight& light) const {
    check_content(light);
    return add_carrying(light);
}

void check_lights_and_cameras(const Model& model) {
    const auto check_node = [&](uint32_t node, const char* owner) {
        if (node >= model.nodes.size()) fail("Node::add: a {} is on node {}, which the model lacks", owner, node);
    };
    for (const ModelLight& light : model.lights) {
        check_node(light.node, "light");
        with_scene_light(light, [](const auto& made) { check_content(made); });
    }
    for (const ModelCamera& camera : model.cameras) {
        check_node(camera.node, "camera");
        [[maybe_unused]] const View checked_lens(mat4(1), camera.lens, {1, 1});
    }
}

void attach_lights_and_cameras(const Model& model, std::span<const Node> parts) {
    for (const ModelLight& light : model.lights) {
        with_scene_light(light, [&](const auto& made) { parts[light.node].attach(made); });
    }
    for (const ModelCamera& camera : model.cameras) parts[camera.node].attach(camera.lens);
}

} // namespace keel
