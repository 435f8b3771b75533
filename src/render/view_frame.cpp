#include "render/view_frame.hpp"

#include "core/fail.hpp"
#include "render/light_from_sky.hpp"
#include "render/water_uniforms.hpp"
#include "visibility/eye_anchor.hpp"

namespace keel {
namespace {

void aim_sky(shader::ViewUniforms& uniforms, const View& view) {
    // Parallel rays would all meet the sky at one point, so an orthographic view borrows the default perspective.
    const Angle fov = view.lens().projection == Projection::Perspective ? view.lens().fov : Lens{}.fov;
    const float half_height = tan(fov / 2);
    const mat4& camera = view.camera_matrix();
    uniforms.sky_ahead = -camera[2];
    uniforms.sky_right = camera[0] * half_height * view.aspect();
    uniforms.sky_up = camera[1] * half_height;
}

} // namespace

gpu::PipelineDescription ViewFrame::describe_pipeline(std::string vertex_shader, std::string fragment_shader) const {
    std::vector<uint32_t> constants(shader::first_free_constant_id);
    constants[shader::light_count_id] = static_cast<uint32_t>(list.lights.size());
    constants[shader::has_fog_id] = has_fog(list.environment) ? 1 : 0;
    constants[shader::water_veil_count_id] = water_veil_count(list);
    return {.vertex_shader = std::move(vertex_shader),
            .fragment_shader = std::move(fragment_shader),
            .constants = std::move(constants),
            .bindings = {gpu::Binding::Uniforms},
            .target = target};
}

gpu::PipelineDescription ViewFrame::describe_lit_pipeline(std::string vertex_shader,
                                                          std::string fragment_shader) const {
    gpu::PipelineDescription description = describe_pipeline(std::move(vertex_shader), std::move(fragment_shader));
    description.constants[shader::has_local_lights_id] = has_local_lights ? 1 : 0;
    description.constants[shader::tone_mapping_id] = list.environment.tone_mapping ? 1 : 0;
    description.bind(shader::local_lights_binding, gpu::Binding::Uniforms);
    description.bind(shader::light_grid_binding, gpu::Binding::Uniforms);

    description.constants[shader::shadow_cascades_id] = shadow_cascades;
    description.constants[shader::shadow_filter_id] = shadow_filter;
    description.bind(shader::shadow_binding, gpu::Binding::Uniforms);
    description.bind(shader::shadow_map_binding, gpu::Binding::Texture);
    return description;
}

void ViewFrame::set_mirrored(bool mirrored) const {
    pass.set_mirrored(mirrored != to_affine(list.view.camera_matrix()).is_mirrored());
}

void PassFrame::count_draw(size_t triangles) const {
    ++stats.draw_calls;
    stats.triangles += triangles;
}

shader::ViewUniforms view_uniforms(const DrawList& list) {
    if (list.lights.size() > shader::max_directional_lights) {
        fail("Renderer::draw: {} directional lights are visible; the most is {}", list.lights.size(),
             shader::max_directional_lights);
    }
    const Environment& environment = list.environment;
    const bool is_perspective = list.view.lens().projection == Projection::Perspective;
    shader::ViewUniforms uniforms{
        .eye_relative_to_clip = list.view.eye_relative_matrix(),
        .eye_from_anchor = vec4(list.view.eye() - eye_anchor(list.view.eye()), 0),
        .to_eye = is_perspective ? vec4(0, 0, 0, 1) : vec4(vec3(list.view.camera_matrix()[2]), 0),
        .exposure = vec4(environment.exposure),
        .stars = vec4(environment.stars),
        .sky = environment.sky.to_vec4(),
        .horizon = environment.horizon.to_vec4(),
        .fog = vec4(has_fog(environment) ? 1 / environment.fog_distance : 0)};
    for (size_t i = 0; i < list.lights.size(); ++i) {
        const DirectionalLight& light = list.lights[i];
        uniforms.toward_light[i] = vec4(-light.direction, 0);
        uniforms.light_color[i] = light.color.to_vec4() * light.intensity;
    }
    set_light_from_sky(uniforms, environment);
    aim_sky(uniforms, list.view);
    set_water_veils(uniforms, list);
    return uniforms;
}

} // namespace keel
