#include "scene/paint/layer.hpp"

#include "core/fail.hpp"
#include "scene/scene_data.hpp"

namespace keel {
namespace {

struct PaintLayers {
    std::unique_ptr<PaintLayer> world;
    std::unique_ptr<PaintLayer> hud;
};

PaintLayers& paint_layers_of(const Scene& scene) {
    auto& layers = scene.shared<PaintLayers>();
    if (!layers.hud) layers = {std::make_unique<PaintLayer>(scene, false), std::make_unique<PaintLayer>(scene, true)};
    return layers;
}

} // namespace

PaintLayer& PaintLayer::now() {
    const SceneData& data = scene.data();
    if (tick_ == data.ticks_begun && frame_ == data.frames_begun_in_tick) return *this;
    if (tick_ != data.ticks_begun) of_tick.clear();
    of_frame.clear();
    matrices = {};
    clip.reset();
    tick_ = data.ticks_begun;
    frame_ = data.frames_begun_in_tick;
    return *this;
}

PaintRecord& PaintLayer::record() {
    return now().frame_ == 0 ? of_tick : of_frame;
}

void PaintLayer::add(decltype(PaintCommand::what) what) {
    PaintRecord& target = record();
    target.commands.push_back({matrices.top(), clip, std::move(what)});
}

PaintLayer& world_layer_of(const Scene& scene) {
    return paint_layers_of(scene).world->now();
}

PaintLayer& hud_layer_of(const Scene& scene) {
    return paint_layers_of(scene).hud->now();
}

Painter& Scene::draw() const {
    return world_layer_of(*this).painter;
}

Painter& Scene::hud() const {
    return hud_layer_of(*this).painter;
}

void require_finite_paint(const vec4& values, const char* call) {
    if (!is_finite(values)) fail("Painter::{}: a value is NaN or infinite", call);
}

void require_paint_size(float size, const char* what, const char* call) {
    require_finite_paint(vec4(size), call);
    if (size < 0) fail("Painter::{}: the {} is negative ({})", call, what, size);
}

} // namespace keel
