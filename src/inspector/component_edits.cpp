#include "inspector/component_edits.hpp"

#include <keel/math/view.hpp>
#include <keel/scene/sprite.hpp>
#include <keel/scene/viewport.hpp>

#include "core/fail.hpp"
#include "gameplay/fields/component_types.hpp"
#include "gameplay/fields/field_kinds.hpp"
#include "inspector/field_labels.hpp"
#include "scene/sprite_checks.hpp"

namespace keel {
namespace {

/// Null for a component that needs no other.
const std::type_info* type_needed_by(const ComponentType& component) {
    if (*component.type == typeid(Viewport) || *component.type == typeid(RenderTarget)) return &typeid(Lens);
    return *component.type == typeid(FlipBook) ? &typeid(Sprite) : nullptr;
}

void check_room_for_sun(const Scene& scene) {
    constexpr int most_suns = 4;
    int suns = 0;
    scene.each<DirectionalLight>([&](Node node, const DirectionalLight&) { suns += node.is_visible() ? 1 : 0; });
    if (suns >= most_suns) fail("A scene can show at most {} directional lights.", most_suns);
}

struct FlippedSprite {
    Sprite sprite;
    FlipBook book;
};

void check_flipped_sprite(const FlippedSprite& flipped) {
    if (flipped.book.frames.empty()) fail("A flip book needs at least one frame.");
    for (const Rect& frame : flipped.book.frames) check_region(frame, flipped.sprite.texture, "Flip book");
}

/// The next cell along a sheet, or the same one at its end.
Rect frame_after(const Rect& last, vec2 sheet) {
    const vec2 size = last.size();
    for (const vec2 corner : {vec2(last.max.x, last.min.y), vec2(0, last.max.y)}) {
        if (is_region_of(Rect::at(corner, size), sheet)) return Rect::at(corner, size);
    }
    return last;
}

void edit_flipped_sprite(Sprite& sprite, FlipBook& book, FunctionRef<void()> edit) {
    const FlippedSprite before{sprite, book};
    edit();
    if (sprite.texture && book.frames.size() > before.book.frames.size()) {
        const vec2 sheet(sprite.texture.image()->size());
        const std::vector<Rect>& earlier = before.book.frames;
        book.frames.back() = earlier.empty() ? Rect{vec2(0), sheet} : frame_after(earlier.back(), sheet);
    }
    try {
        field::check_edit(before, {sprite, book}, check_flipped_sprite);
    } catch (const Error&) {
        sprite = before.sprite;
        book = before.book;
        throw;
    }
}

} // namespace

std::vector<const ComponentType*> addable_components(Node node) {
    std::vector<const ComponentType*> addable;
    for (const auto components : {built_in_components(), declared_components(node.scene())}) {
        for (const ComponentType& component : components) {
            if (!component.attach || has_component(node, component)) continue;
            const std::type_info* const needed = type_needed_by(component);
            if (!needed || has_component(node, *component_of_type(node.scene(), *needed)))
                addable.push_back(&component);
        }
    }
    return addable;
}

void add_component(Node node, const ComponentType& component) {
    if (*component.type == typeid(DirectionalLight)) check_room_for_sun(node.scene());
    if (*component.type != typeid(FlipBook)) {
        component.attach(node);
        return;
    }
    const Sprite& sprite = node.get<Sprite>();
    if (!sprite.texture) fail("Give the sprite a texture first.");
    node.attach(FlipBook{.frames = {sprite.region.value_or(Rect{vec2(0), vec2(sprite.texture.image()->size())})}});
}

void remove_component(Node node, const ComponentType& component) {
    for (const ComponentType& other : built_in_components()) {
        const std::type_info* const needed = type_needed_by(other);
        if (needed && *needed == *component.type && has_component(node, other)) {
            fail("{} needs this. Remove that first.", label_of_key(other.name));
        }
    }
    detach_component(node, component);
}

void edit_component(Node node, const ComponentType& component, Fields& fields) {
    const auto edit = [&] { component.describe(node, fields); };
    auto* const sprite = node.try_get<Sprite>();
    auto* const book = node.try_get<FlipBook>();
    if (sprite && book && (*component.type == typeid(Sprite) || *component.type == typeid(FlipBook))) {
        edit_flipped_sprite(*sprite, *book, edit);
    } else {
        edit();
    }
}

} // namespace keel
