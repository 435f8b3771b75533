#pragma once

#include "scene/paint/commands.hpp"

namespace keel {

/// The state behind a Painter.
struct PaintLayer {
    PaintLayer(const Scene& owner, bool on_screen) : scene(owner), is_hud(on_screen) {}

    /// Drops what has had its time, if a tick or frame has begun since the last call. Call it before using a member.
    PaintLayer& now();
    /// The record that drawing goes to at this moment.
    PaintRecord& record();
    void add(decltype(PaintCommand::what) what);

    const Scene& scene;
    const bool is_hud;
    PaintRecord of_tick;
    PaintRecord of_frame;
    MatrixStack matrices;
    std::optional<Rect> clip;
    Painter painter{*this};

private:
    uint64_t tick_ = 0;
    uint64_t frame_ = 0;
};

PaintLayer& world_layer_of(const Scene& scene);
PaintLayer& hud_layer_of(const Scene& scene);

// These throw, naming `Painter::call`.

void require_finite_paint(const vec4& values, const char* call);
void require_paint_size(float size, const char* what, const char* call);

} // namespace keel
