#include "inspector/node_kind.hpp"

#include <keel/gameplay/steering.hpp>
#include <keel/math/view.hpp>
#include <keel/scene/emitter.hpp>
#include <keel/scene/scene.hpp>
#include <keel/scene/sprite.hpp>
#include <keel/scene/water.hpp>
#include <keel/terrain/terrain.hpp>

#include "scene/placed_model.hpp"

#include <array>

namespace keel {
namespace {

struct KindLook {
    const char* stand_in_name;
    ImU32 color;
};

/// In the order of NodeKind.
constexpr auto kind_looks = std::to_array<KindLook>({
    {"(node)", IM_COL32(158, 168, 182, 255)},
    {"(model)", IM_COL32(110, 180, 255, 255)},
    {"(mesh)", IM_COL32(196, 206, 220, 255)},
    {"(camera)", IM_COL32(200, 160, 255, 255)},
    {"(terrain)", IM_COL32(130, 200, 110, 255)},
    {"(sprite)", IM_COL32(255, 150, 190, 255)},
    {"(light)", IM_COL32(255, 214, 100, 255)},
    {"(decal)", IM_COL32(255, 160, 100, 255)},
    {"(water)", IM_COL32(90, 205, 230, 255)},
    {"(emitter)", IM_COL32(255, 130, 110, 255)},
    {"(route)", IM_COL32(110, 225, 185, 255)},
});

/// Draws within -1..1 each way, with Y down. Filled shapes go clockwise, as ImGui's smoothing needs.
struct IconPen {
    void stroke(std::initializer_list<vec2> points, ImDrawFlags flags = 0) const {
        for (const vec2 point : points) list.PathLineTo(at(point));
        list.PathStroke(color, flags, thickness());
    }
    void fill(std::initializer_list<vec2> points) const {
        for (const vec2 point : points) list.PathLineTo(at(point));
        list.PathFillConvex(color);
    }
    void dot(vec2 point, float size) const { list.AddCircleFilled(at(point), size * radius, color); }
    void ring(float size) const { list.AddCircle(at(vec2(0)), size * radius, color, 0, thickness()); }

    ImVec2 at(vec2 point) const { return {center.x + point.x * radius, center.y + point.y * radius}; }
    float thickness() const { return std::max(radius / 5, 1.0f); }

    ImDrawList& list;
    vec2 center;
    float radius;
    ImU32 color;
};

void draw_cube_icon(const IconPen& pen, bool solid) {
    const std::initializer_list<vec2> outline{{0, -1}, {0.9f, -0.5f}, {0.9f, 0.5f},
                                              {0, 1},  {-0.9f, 0.5f}, {-0.9f, -0.5f}};
    IconPen edges = pen;
    if (solid) {
        pen.fill(outline);
        edges.color = ImGui::GetColorU32(ImGuiCol_WindowBg);
    } else {
        pen.stroke(outline, ImDrawFlags_Closed);
    }
    edges.stroke({{-0.9f, -0.5f}, {0, 0}, {0.9f, -0.5f}});
    edges.stroke({{0, 0}, {0, 1}});
}

void draw_sun_icon(const IconPen& pen) {
    constexpr int rays = 8;
    pen.dot(vec2(0), 0.45f);
    for (int ray = 0; ray < rays; ++ray) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(ray) / rays;
        const vec2 outward(std::cos(angle), std::sin(angle));
        pen.stroke({outward * 0.7f, outward * 1.1f});
    }
}

void draw_kind_shape(const IconPen& pen, NodeKind kind) {
    switch (kind) {
        case NodeKind::Node:
            pen.ring(0.6f);
            break;
        case NodeKind::Model:
            draw_cube_icon(pen, true);
            break;
        case NodeKind::Mesh:
            draw_cube_icon(pen, false);
            break;
        case NodeKind::Light:
            draw_sun_icon(pen);
            break;
        case NodeKind::Camera:
            pen.fill({{-1, -0.6f}, {0.35f, -0.6f}, {0.35f, 0.6f}, {-1, 0.6f}});
            pen.fill({{0.25f, 0}, {1.05f, -0.6f}, {1.05f, 0.6f}});
            break;
        case NodeKind::Terrain:
            pen.fill({{-1.1f, 0.8f}, {-0.3f, -0.9f}, {0.5f, 0.8f}});
            pen.fill({{-0.1f, 0.8f}, {0.5f, -0.3f}, {1.1f, 0.8f}});
            break;
        case NodeKind::Sprite:
            pen.stroke({{-0.9f, -0.9f}, {0.9f, -0.9f}, {0.9f, 0.9f}, {-0.9f, 0.9f}}, ImDrawFlags_Closed);
            pen.fill({{-0.6f, 0.55f}, {0, -0.45f}, {0.6f, 0.55f}});
            break;
        case NodeKind::Decal:
            pen.stroke({{0, -1}, {1, 0}, {0, 1}, {-1, 0}}, ImDrawFlags_Closed);
            pen.dot(vec2(0), 0.3f);
            break;
        case NodeKind::Water:
            for (const float y : {-0.6f, 0.2f})
                pen.stroke({{-1, y + 0.4f}, {-0.5f, y}, {0, y + 0.4f}, {0.5f, y}, {1, y + 0.4f}});
            break;
        case NodeKind::Emitter:
            pen.dot({0, 0.6f}, 0.4f);
            for (const vec2 spark : {vec2(-0.7f, -0.2f), vec2(0, -0.75f), vec2(0.7f, -0.2f)}) pen.dot(spark, 0.26f);
            break;
        case NodeKind::Path:
            pen.stroke({{-0.8f, 0.7f}, {-0.3f, -0.4f}, {0.3f, 0.4f}, {0.8f, -0.7f}});
            for (const vec2 end : {vec2(-0.8f, 0.7f), vec2(0.8f, -0.7f)}) pen.dot(end, 0.32f);
            break;
    }
}

} // namespace

NodeKind kind_of_node(Node node) {
    if (node.try_get<PlacedModel>()) return NodeKind::Model;
    if (node.try_get<Lens>()) return NodeKind::Camera;
    if (node.try_get<Terrain>()) return NodeKind::Terrain;
    if (node.try_get<Sprite>()) return NodeKind::Sprite;
    if (node.try_get<DirectionalLight>() || node.try_get<PointLight>() || node.try_get<SpotLight>()) {
        return NodeKind::Light;
    }
    if (node.try_get<Decal>()) return NodeKind::Decal;
    if (node.try_get<Water>()) return NodeKind::Water;
    if (node.mesh()) return NodeKind::Mesh;
    if (node.try_get<Emitter>()) return NodeKind::Emitter;
    return node.try_get<Route>() ? NodeKind::Path : NodeKind::Node;
}

std::string display_name(Node node) {
    if (!node) return "(none)";
    std::string name = node.name();
    return name.empty() ? kind_looks[static_cast<size_t>(kind_of_node(node))].stand_in_name : name;
}

void draw_node_icon(ImDrawList& list, NodeKind kind, vec2 center, float radius, bool dimmed) {
    constexpr float dim_alpha = 0.4f;
    ImColor color(kind_looks[static_cast<size_t>(kind)].color);
    if (dimmed) color.Value.w = dim_alpha;
    draw_kind_shape({list, center, radius, color}, kind);
}

} // namespace keel
