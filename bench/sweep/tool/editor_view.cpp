// Looking around, the scene tree, and selecting.
#include "tool/editor_user.hpp"
#include "tool/tool_features.hpp"

namespace sweep::tool {
namespace {

using namespace keel;

Action moving_the_camera(Action action) {
    return [action = std::move(action)](EditorUser& user) {
        const mat4 before = user.bench.scene_view.view.camera_matrix();
        action(user);
        require(user.bench.scene_view.view.camera_matrix() != before, "the camera moves");
    };
}

Action changing_the_rows(Action action) {
    return [action = std::move(action)](EditorUser& user) {
        const TreeRows& rows = TreeRows::of(user.document().scene);
        const size_t before = rows.size();
        action(user);
        require(rows.size() != before, "the tree's rows change");
    };
}

void add_looking_features(Features& features) {
    const Action rest = [](EditorUser& user) { user.frame(); };
    const Action look = [](EditorUser& user) { user.press(user.middle(), MouseButton::Right); };
    const Action zoom = [](EditorUser& user) { user.frame({MouseMoveEvent{user.middle()}, WheelEvent{{0, 1}}}); };
    const Action home = [](EditorUser& user) { user.tap(Key::Home); };
    features.insert(
        features.end(),
        {in_forest("idle-frame", Patience::Frame, {.step = rest}),
         in_forest("idle-frame-all-selected", Patience::Frame, {.start = &EditorUser::select_things, .step = rest}),
         in_forest("look-around", Patience::Frame, {.start = look, .step = moving_the_camera(&EditorUser::stir)}),
         in_forest("zoom", Patience::Frame, {.prepare = home, .step = moving_the_camera(zoom)}),
         in_forest("frame-all", Patience::Click, {.prepare = zoom, .step = moving_the_camera(home)})});
}

void add_tree_features(Features& features) {
    const Action group = [](EditorUser& user) {
        user.select_things();
        user.tap_with_control(Key::G);
    };
    const Action fold = [](EditorUser& user) { user.click({17, first_thing_row.y}); };
    const Action scroll = [](EditorUser& user) { user.frame({MouseMoveEvent{sun_row}, WheelEvent{{0, -1}}}); };
    const Action find = [](EditorUser& user) {
        user.tap(Key::Escape);
        user.tap_with_control(Key::F);
    };
    const Action type = [](EditorUser& user) { user.frame({TextEvent{"m"}}); };
    features.insert(features.end(),
                    {in_forest("tree-expand", Patience::Click, {.start = group, .step = changing_the_rows(fold)}),
                     in_forest("tree-scroll", Patience::Frame, {.step = scroll}),
                     in_forest("tree-search", Patience::Click, {.prepare = find, .step = changing_the_rows(type)})});
}

void add_selecting_features(Features& features) {
    const auto add = [&](const char* name, size_t fewest, const Action& select) {
        const Action step = [=](EditorUser& user) {
            select(user);
            require(user.document().selection.size() >= fewest, "things are selected");
        };
        const Action clear = [](EditorUser& user) { user.tap(Key::Escape); };
        features.push_back(in_forest(name, Patience::Click, {.prepare = clear, .step = step}));
    };
    add("select-click", 1, [](EditorUser& user) { user.click(user.middle()); });
    add("select-all", 1000, [](EditorUser& user) { user.tap_with_control(Key::A); });
    add("select-box", 1000, [](EditorUser& user) {
        const Rect area = user.bench.scene_view.area;
        user.frame({MouseMoveEvent{area.min + 9.0f}, MouseButtonEvent{MouseButton::Left},
                    MouseMoveEvent{area.max - 9.0f}, MouseButtonEvent{MouseButton::Left, false}});
    });
}

} // namespace

void add_editor_view_features(Features& features) {
    add_looking_features(features);
    add_tree_features(features);
    add_selecting_features(features);
}

} // namespace sweep::tool
