#include "simulation/world.hpp"

#include <keel/input/recording.hpp>
#include <keel/input/text_field.hpp>

namespace sweep::simulation {
namespace {

std::string action_name(size_t index) {
    return "action " + std::to_string(index);
}

void bind_actions(World& world) {
    for (size_t index = 0; index < world.size; ++index)
        world.input.bind(action_name(index), Key::Space, PadButton::South);
    world.input.bind_axis("turn", Key::Q, Key::E);
    world.input.bind_vector("move", wasd, Stick::Left);
}

bool tap_and_read_actions(World& world) {
    Input& input = world.input;
    for (size_t index = 0; index < world.size; ++index) input.tap(action_name(index));
    input.tap(Key::E);
    input.set_vector("move", {0, 1});
    input.begin_tick();
    bool all_seen = true;
    for (size_t index = 0; index < world.size; ++index) {
        all_seen &= input.pressed(action_name(index)) && input.axis("turn") == 1 && input.vector("move").y == 1;
    }
    return all_seen;
}

bool move_mouse(World& world) {
    for (size_t index = 0; index < world.size; ++index) world.input.feed(MouseMoveEvent{.motion = {1, 0}});
    world.input.begin_tick();
    return world.input.mouse_motion().x == static_cast<float>(world.size);
}

bool type_text(World& world) {
    TextField field({}, world.size);
    for (size_t index = 0; index < world.size; ++index) {
        world.input.feed(TextEvent{"섬"});
        world.input.begin_tick();
        field.update(world.input);
    }
    return field.text().size() == world.size * std::string_view("섬").size();
}

bool record_ticks(World& world) {
    RecordingWriter writer(world.folder / "a.replay", {.size = picture_size});
    for (size_t tick = 0; tick < world.size; ++tick) {
        const MouseMoveEvent move{.motion = world.random.direction_2d()};
        writer.write({.size = picture_size, .events = {move, KeyEvent{Key::W, tick % 2 == 0}}});
    }
    return std::filesystem::file_size(world.folder / "a.replay") > world.size;
}

bool replay_ticks(World& world) {
    size_t presses = 0;
    for (RecordingReader reader(world.folder / "a.replay"); reader.step(); reader.advance()) {
        world.input.replay_tick(reader.step()->events);
        presses += world.input.pressed(Key::W);
    }
    return presses == world.size / 2;
}

} // namespace

void add_input_features(Features& features) {
    const std::string prefix = "library/input/";
    Area{&features, prefix, 40, "actions", bind_actions}.tick("actions", tap_and_read_actions);
    Area{&features, prefix, 130, "events"}.tick("mouse", move_mouse);
    Area{&features, prefix, 200, "characters"}.once("text_field", type_text);
    const Area minute{&features, prefix, 3600, "ticks"};
    minute.once("record", record_ticks);
    minute.with(record_ticks).once("replay", replay_ticks);
}

} // namespace sweep::simulation
