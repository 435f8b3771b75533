#include "level/nodes/typed_camera.hpp"

#include <keel/gameplay/camera.hpp>
#include <keel/scene/scene.hpp>

namespace keel {

void complete_2d_camera(Value::Object& keys) {
    const auto find = [&](std::string_view key) {
        const auto found = std::ranges::find(keys, key, &Member::key);
        return found != keys.end() ? &found->value : nullptr;
    };
    const Value* const is_2d = find("is_2d");
    if (!is_2d || *is_2d != Value{true}) return;
    if (const Value* projection = find("projection"); projection && *projection == Value{std::string("perspective")}) {
        return;
    }

    const uint32_t offset = is_2d->offset;
    const auto unless_given = [&](const char* key, Value value) {
        value.offset = offset;
        if (!find(key)) keys.push_back({key, std::move(value), offset});
    };
    Scene scratch;
    const Lens lens = Camera(scratch.add()).set_2d().lens();
    unless_given("projection", {std::string("orthographic")});
    unless_given("near_plane", {lens.near_plane});
    unless_given("far_plane", {lens.far_plane});
    const Value* const unzoomed = find("unzoomed_height");
    unless_given("height", unzoomed ? *unzoomed : Value{lens.height});
    unless_given("unzoomed_height", *find("height"));
}

} // namespace keel
