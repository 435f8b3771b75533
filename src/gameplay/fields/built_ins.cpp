#include <keel/gameplay/levels.hpp>
#include <keel/scene/viewport.hpp>

#include "gameplay/fields/camera_component.hpp"
#include "gameplay/fields/component_types.hpp"
#include "gameplay/fields/field_kinds.hpp"
#include "gameplay/motion_checks.hpp"
#include "scene/content_checks.hpp"
#include "scene/particles/emitter_checks.hpp"
#include "scene/sprite_checks.hpp"
#include "scene/water_placement.hpp"

namespace keel {

// These two are in the namespace so that `Fields` finds them.

void describe(Fields& fields, Viewport& viewport) {
    fields.group("area", [&] {
        fields("min", viewport.area.min, field::share);
        fields("max", viewport.area.max, field::share);
    });
    fields("order", viewport.order);
}

void describe(Fields& fields, RenderTarget& target) {
    fields("texture", target.texture);
}

namespace {

void check_built_in(const Viewport& viewport) {
    const Rect& area = viewport.area;
    if (!(area.min.x <= area.max.x && area.min.y <= area.max.y)) fail("Viewport: the area's min is past its max");
}

void check_built_in(const RenderTarget& target) {
    if (!target.texture) fail("RenderTarget: there is no texture to draw into");
}

void check_built_in(const FlipBook& book) {
    motion::check_amount(book.fps, "fps", "FlipBook");
    if (!(book.played >= 0)) fail("FlipBook: played must be at least 0, not {}", book.played);
}

void check_built_in(const Patrol& patrol) {
    motion::check_amount(patrol.steering.speed, "the speed", "Patrol");
    motion::check_amount(patrol.steering.stop_distance, "stop_distance", "Patrol");
    motion::check_amount(patrol.steering.braking_seconds, "braking_seconds", "Patrol");
    motion::check_limit(patrol.steering.turn_speed.degrees(), "turn_speed", "Patrol");
}

void check_built_in(const Route& /*route*/) {}
void check_built_in(const Persistent& /*marker*/) {}

void check_built_in(const auto& content) {
    check_content(content);
}

template <class T>
void attach_built_in(Node node) {
    if constexpr (std::same_as<T, RenderTarget>) {
        constexpr ivec2 first_size{256, 256};
        node.attach(RenderTarget{blank_texture(first_size)});
    } else {
        node.attach(T());
    }
}

template <class T>
void describe_built_in(Node node, Fields& fields) {
    T& kept = node.get<T>();
    T edited = kept;
    fields.members(edited);
    field::check_edit(kept, edited, [](const T& value) { check_built_in(value); });
    kept = std::move(edited);
}

template <class T>
ComponentType built_in_type(const char* name) {
    void (*const detach)(Node) = [](Node node) { node.detach<T>(); };
    return {name, &typeid(T), &attach_built_in<T>, &describe_built_in<T>, detach};
}

} // namespace

std::span<const ComponentType> built_in_components() {
    static const std::array types{built_in_type<DirectionalLight>("directional_light"),
                                  built_in_type<PointLight>("point_light"),
                                  built_in_type<SpotLight>("spot_light"),
                                  camera_component(),
                                  built_in_type<Viewport>("viewport"),
                                  built_in_type<RenderTarget>("render_target"),
                                  built_in_type<Decal>("decal"),
                                  built_in_type<Sprite>("sprite"),
                                  built_in_type<FlipBook>("flip_book"),
                                  built_in_type<Emitter>("emitter"),
                                  built_in_type<Water>("water"),
                                  built_in_type<Route>("route"),
                                  built_in_type<Patrol>("patrol"),
                                  built_in_type<Persistent>("persistent")};
    return types;
}

void detach_component(Node node, const ComponentType& component) {
    component.detach(node);
}

} // namespace keel
