// The matrix, clipping, images and meshes.

#include "core/fail.hpp"
#include "scene/content_checks.hpp"
#include "scene/detail_table.hpp"
#include "scene/paint/layer.hpp"

namespace keel {

Painter::Scope::Scope(PaintLayer& layer) : layer_(layer.now()), matrix_(layer.matrices), clip_(layer.clip) {}

Painter::Scope::~Scope() {
    layer_.clip = clip_;
}

Painter& Painter::translate(PaintPoint offset) {
    layer_.now().matrices.translate(offset.value);
    return *this;
}

Painter& Painter::rotate(Angle angle, vec3 axis) {
    layer_.now().matrices.rotate(angle, axis);
    return *this;
}

Painter& Painter::rotate(quat rotation) {
    layer_.now().matrices.rotate(rotation);
    return *this;
}

Painter& Painter::scale(float factor) {
    return scale(vec3(factor));
}

Painter& Painter::scale(vec3 factors) {
    layer_.now().matrices.scale(factors);
    return *this;
}

Painter& Painter::multiply(const mat4& local) {
    layer_.now().matrices.multiply(local);
    return *this;
}

mat4 Painter::matrix() const {
    return layer_.now().matrices.top();
}

Painter& Painter::clip(const Rect& area) {
    if (!layer_.is_hud) fail("Painter::clip: only the HUD has clip rectangles");
    require_finite_paint({area.min, area.max}, "clip");
    // An area of negative size, such as a bar that has run out, keeps nothing.
    const Box bounds = Box{{area.min, 0}, {glm::max(area.min, area.max), 0}}.transformed(matrix());
    Rect kept{bounds.min, bounds.max};
    require_finite_paint({kept.min, kept.max}, "clip");
    if (layer_.clip) kept = {glm::max(kept.min, layer_.clip->min), glm::min(kept.max, layer_.clip->max)};
    layer_.clip = Rect{kept.min, glm::max(kept.min, kept.max)};
    return *this;
}

void Painter::image(const Texture& texture, const Rect& area, const ImageStyle& style) {
    const vec2 size = texture ? vec2(texture.image()->size()) : vec2(1);
    const Rect part = style.part.value_or(Rect{{0, 0}, size});
    for (const vec4 values : {vec4(area.min, area.max), vec4(part.min, part.max), style.tint.to_vec4()}) {
        require_finite_paint(values, "image");
    }
    // Unless the part reaches outside to tile the image, its far edge must not show at the near one.
    Sampling sampling = texture.sampling();
    if (std::min(part.min.x, part.max.x) >= 0 && std::max(part.min.x, part.max.x) <= size.x)
        sampling.wrap_u = Wrap::Clamp;
    if (std::min(part.min.y, part.max.y) >= 0 && std::max(part.min.y, part.max.y) <= size.y)
        sampling.wrap_v = Wrap::Clamp;
    const Rect upright = layer_.is_hud ? area : Rect{{area.min.x, area.max.y}, {area.max.x, area.min.y}};
    layer_.add(
        ImageCommand{texture.with(sampling), upright, {part.min / size, part.max / size}, style.tint, style.on_top});
}

void Painter::mesh(const Mesh& mesh, const Material& material) {
    if (layer_.is_hud) fail("Painter::mesh: the HUD cannot draw meshes; use Scene::draw()");
    check_content(material);
    if (!mesh) return;
    // A loop that passes `box()` then keeps one, and later steps know it by its address.
    std::vector<PaintedMesh>& meshes = layer_.record().meshes;
    const bool repeats = !meshes.empty() && is_same_mesh(meshes.back().look.mesh, mesh);
    meshes.push_back({{repeats ? meshes.back().look.mesh : mesh, material}, matrix()});
}

void Painter::model(const Model& model) {
    if (layer_.is_hud) fail("Painter::model: the HUD cannot draw models; use Scene::draw()");
    std::vector<mat4> placements = model.placements();
    for (size_t i = 0; i < placements.size(); ++i) {
        placements[i] = matrix() * placements[i];
        if (!is_finite(placements[i])) fail("Painter::model: a transform is NaN or infinite");
        check_content(model.nodes[i].material);
    }
    for (size_t i = 0; i < placements.size(); ++i) {
        const ModelNode& node = model.nodes[i];
        if (node.mesh) layer_.record().meshes.push_back({{node.mesh, node.material}, placements[i]});
    }
}

} // namespace keel
