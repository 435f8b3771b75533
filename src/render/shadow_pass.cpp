#include "render/shadow_pass.hpp"

#include "core/fail.hpp"
#include "scene/scene_data.hpp"
#include "shadow_shared.h"
#include "visibility/eye_anchor.hpp"
#include "visibility/shadow_casters.hpp"

#include <algorithm>
#include <bit>

namespace keel {
namespace {

constexpr CascadeLimits low_quality_cascades{.count = 4, .ratio = 6, .side = 1024};
constexpr CascadeLimits high_quality_cascades{.count = shader::max_shadow_cascades, .ratio = 4, .side = 2048};
/// A small picture gets cascades that are smaller than its quality allows, but no smaller than this.
constexpr int least_cascade_side = 256;
constexpr int texels_per_pixel = 2;

/// `d * x + y` goes from 0 to 1 between the two distances.
vec2 distance_ramp(float begin, float end) {
    const double width = static_cast<double>(end) - begin;
    return glm::dvec2(1, -begin) / width;
}

shader::ShadowUniforms shadow_uniforms(const DrawList& list, const CascadeFit& fit, ivec2 atlas_size) {
    const View& view = list.view;
    shader::ShadowUniforms uniforms{.to_light = glm::transpose(fit.axes),
                                    .fade = distance_ramp(fit.fade_begin, fit.fade_end),
                                    .texel_uv = 1.0f / vec2(atlas_size),
                                    .detail_error = fit.pixel * list.options.detail_error,
                                    .side = static_cast<float>(fit.side),
                                    .depth_per_texel = static_cast<float>(1 / Cascade::depth_in_texels)};
    if (view.lens().projection == Projection::Orthographic) {
        uniforms.depth_plane = vec4(-glm::normalize(vec3(view.camera_matrix()[2])), -fit.origin);
    }
    for (size_t i = 0; i < fit.cascades.size(); ++i) {
        const Cascade& cascade = fit.cascades[i];
        const glm::dvec3 eye = fit.texels_to(cascade, view.eye()) + glm::dvec3(0, 0, fit.side / 2);
        uniforms.cascades[i] = vec4(eye, 1 / cascade.texel);
        if (i + 1 < fit.cascades.size()) {
            uniforms.handovers[i] = vec4(distance_ramp(cascade.handover_begin, cascade.handover_end), 0, 0);
        }
    }
    return uniforms;
}

/// Lets go of the scene's terrains, meshes and textures.
void release_casters(DrawList& casters) {
    casters.terrains.clear();
    casters.painted_looks.clear();
}

} // namespace

void ViewShadows::bind(gpu::Pass& pass) const {
    pass.set_uniforms(shader::shadow_binding, uniforms);
    pass.set_texture(
        shader::shadow_map_binding, map,
        {.mipmaps = false, .address_u = gpu::Address::Clamp, .address_v = gpu::Address::Clamp, .compare = true});
}

ShadowPass::ShadowPass(gpu::Device& device, TextureCache& textures, MeshPass& meshes, TerrainPass& terrains,
                       const ShadowOptions& options)
    : device_(device),
      textures_(textures),
      meshes_(meshes),
      terrains_(terrains),
      options_(options),
      is_high_quality_(options.quality ? options.quality == ShadowQuality::High : !device.info().is_cpu) {
    if (options.max_distance && !(*options.max_distance > 0)) {
        fail("ShadowOptions: max_distance must be above 0, not {}", *options.max_distance);
    }
}

void ShadowPass::begin_frame() {
    atlases_.resize(std::exchange(atlases_used_, 0));
}

CascadeLimits ShadowPass::limits_for(const View& view) const {
    CascadeLimits limits = is_high_quality_ ? high_quality_cascades : low_quality_cascades;
    const auto wanted = std::bit_ceil(static_cast<unsigned>(std::min(view.size().y, limits.side) * texels_per_pixel));
    const auto fitting = std::bit_floor(static_cast<unsigned>(device_.info().max_image_side / limits.count));
    limits.side = std::clamp(static_cast<int>(std::min(wanted, fitting)), least_cascade_side, limits.side);
    if (options_.max_distance) limits.max_distance = *options_.max_distance;
    return limits;
}

CascadeFit ShadowPass::fit(const DrawList& list) const {
    const bool has_sun = !list.lights.empty() && list.lights.front().shadows;
    if (!options_.enabled || !has_sun || list.scene == nullptr || !shows_lit_things(list)) return {};
    // A query or another view may have moved the poses to another blend since the list was built.
    list.scene->data().poses.update(list.options.blend);
    const mat3 axes = light_axes(list.lights.front().direction);
    return fit_cascades(list.view, axes, survey_for_shadows(list, axes), limits_for(list.view));
}

ShadowPass::Atlas& ShadowPass::next_atlas(const CascadeFit& fit) {
    if (atlases_used_ == atlases_.size()) atlases_.emplace_back();
    Atlas& atlas = atlases_[atlases_used_++];
    // Its size does not follow the cascades in use, or rounding would make the pixels depend on earlier frames.
    const int count = (is_high_quality_ ? high_quality_cascades : low_quality_cascades).count;
    const ivec2 size(fit.side * count, fit.side);
    if (!atlas.depths || atlas.depths.size() != size) {
        atlas = {device_.create_image({.size = size, .format = gpu::Format::Depth, .target = true}),
                 std::vector<CascadeRecord>(count)};
    }
    return atlas;
}

void ShadowPass::draw_cascade(const DrawList& list, const CascadeFit& fit, size_t index, Atlas& atlas,
                              FrameStats& stats) {
    const Cascade& cascade = fit.cascades[index];
    build_caster_list(list, fit, cascade, casters_);
    const vec3 eye = casters_.view.eye();
    const shader::ViewUniforms uniforms{.eye_relative_to_clip = fit.clip_matrix(cascade, eye),
                                        .eye_from_anchor = vec4(eye - eye_anchor(eye), 0)};
    CascadeRecord record(casters_, uniforms.eye_relative_to_clip);
    if (const auto changed = record.change_since(std::exchange(atlas.records[index], {}))) {
        record.trim(casters_, *changed);
        const ivec2 corner(static_cast<int>(index) * fit.side, 0);
        const gpu::Rectangle area{corner + changed->corner, changed->size};
        draw_casters(uniforms, {.depth = atlas.depths, .keep_depth = true, .area = area}, -changed->corner, stats);
    }
    atlas.records[index] = std::move(record);
}

void ShadowPass::draw_casters(const shader::ViewUniforms& uniforms, const gpu::Targets& targets, ivec2 corner,
                              FrameStats& stats) {
    instances_.prepare(device_, casters_);
    device_.draw(targets, [&](gpu::Pass& pass) {
        pass.set_viewport({corner, casters_.view.size()});
        pass.set_uniforms(shader::view_binding, device_.stream_copy(gpu::bytes_of(uniforms)));
        const ViewFrame frame{{device_, pass, textures_, targets.format(), stats}, casters_};
        // A surface blocks the light whichever way it faces.
        meshes_.draw_casters(frame, instances_,
                             [](gpu::PipelineDescription& description) { description.cull = gpu::Cull::None; });
        terrains_.draw_casters(frame);
    });
}

ViewShadows ShadowPass::no_shadows() {
    if (!blank_uniforms_) {
        blank_map_ = device_.create_image({.format = gpu::Format::Depth, .target = true});
        device_.draw({.depth = blank_map_, .keep_depth = true}, [](gpu::Pass&) {});
        blank_uniforms_ = device_.create_buffer(gpu::bytes_of(shader::ShadowUniforms{}));
    }
    return {.map = blank_map_, .uniforms = blank_uniforms_.slice()};
}

ViewShadows ShadowPass::draw(const DrawList& list, FrameStats& stats) {
    const CascadeFit fitted = fit(list);
    if (fitted.cascades.empty()) return no_shadows();

    Atlas& atlas = next_atlas(fitted);
    for (size_t i = 0; i < fitted.cascades.size(); ++i) draw_cascade(list, fitted, i, atlas, stats);
    release_casters(casters_);
    // The constant is the most there can be, so that no pipeline has to be made as cascades come and go.
    return {.cascades = static_cast<uint32_t>(atlas.records.size()),
            .filter = is_high_quality_ ? shader::shadow_filter_tent : shader::shadow_filter_bilinear,
            .map = atlas.depths,
            .uniforms = device_.stream_copy(gpu::bytes_of(shadow_uniforms(list, fitted, atlas.depths.size())))};
}

} // namespace keel
