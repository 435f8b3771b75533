// Changes to nodes.
#include "tool/editor_user.hpp"
#include "tool/tool_features.hpp"

#include "editor/edits.hpp"
#include "editor/view/gizmo_frame.hpp"

namespace sweep::tool {
namespace {

using namespace keel;

void select_one_thing(EditorUser& user) {
    user.click(first_thing_row);
}

void undo_step(EditorUser& user) {
    user.tap_with_control(Key::Z);
}

/// Takes hold of the move gizmo at `offset` from its pivot, in its lengths.
Action holding_gizmo(const Action& select, vec3 offset) {
    return [=](EditorUser& user) {
        select(user);
        const std::vector<Node>& selection = user.document().selection;
        vec3 pivot(0);
        for (const Node node : selection) pivot += node.world_position() / static_cast<float>(selection.size());
        const GizmoFrame gizmo = GizmoFrame::seen_in(user.bench.scene_view, pivot, mat3(1)).value();
        user.press(gizmo.center + gizmo.project(offset));
        user.stir();
    };
}

void add_dragging_features(Features& features) {
    const auto add = [&](const char* name, const Action& start) {
        features.push_back(in_forest(name, Patience::Frame, {.start = start, .step = changing(&EditorUser::stir)}));
    };
    const Action select_and_frame = [](EditorUser& user) {
        select_one_thing(user);
        user.tap(Key::F);
    };
    add("gizmo-drag-one", holding_gizmo(select_and_frame, {0.7f, 0, 0}));
    add("gizmo-drag-all", holding_gizmo(&EditorUser::select_things, {0.7f, 0, 0}));
    add("gizmo-slide-all", holding_gizmo(&EditorUser::select_things, vec3(0)));

    const Action hold_field = [](EditorUser& user) {
        select_one_thing(user);
        user.press(position_field);
    };
    const Action drag_field = [](EditorUser& user) { user.frame({MouseMoveEvent{user.pointer -= vec2(9, 0)}}); };
    features.push_back(
        in_forest("property-drag", Patience::Frame, {.start = hold_field, .step = changing(drag_field)}));
}

void add_features_on_everything(Features& features) {
    const Action afresh = [](EditorUser& user) {
        undo_step(user);
        user.select_things();
    };
    const auto add = [&](const char* name, const Action& action) {
        features.push_back(in_forest(name, Patience::Click, {.prepare = afresh, .step = changing(action)}));
    };
    const Action remove = [](EditorUser& user) { user.tap(Key::Delete); };
    const Action redo = [](EditorUser& user) { user.tap_with_control(Key::Y); };
    add("delete-all", remove);
    add("duplicate-all", [](EditorUser& user) { user.tap_with_control(Key::D); });
    add("group-all", [](EditorUser& user) { user.tap_with_control(Key::G); });
    add("hide-all", [](EditorUser& user) { user.tap(Key::H); });

    const Action drag_rows = [=](EditorUser& user) {
        afresh(user);
        user.frame({MouseMoveEvent{sun_row}, WheelEvent{{0, 1e6f}}});
        user.press(first_thing_row);
        user.frame({MouseMoveEvent{sun_row}});
    };
    features.push_back(in_forest("reparent-all", Patience::Click, {{}, drag_rows, changing(&EditorUser::release)}));

    const Action delete_things = [=](EditorUser& user) {
        user.select_things();
        remove(user);
    };
    const Action lift_things = [](EditorUser& user) {
        for (const Node node : user.document().selection) node.move({0, 1, 0});
    };
    const Action drop = [](EditorUser& user) { user.tap(Key::PageDown); };
    features.insert(
        features.end(),
        {in_forest("undo-delete-all", Patience::Click, {delete_things, redo, changing(undo_step)}),
         in_forest("redo-delete-all", Patience::Click, {delete_things, undo_step, changing(redo)}),
         in_forest("drop-all", Patience::Click, {&EditorUser::select_things, lift_things, changing(drop)})});
}

void add_features_on_one(Features& features) {
    const auto add = [&](const char* name, const Action& start, const Action& action) {
        features.push_back(in_forest(name, Patience::Click, {.start = start, .step = changing(action)}));
    };
    const Action number_boxes = [](EditorUser& user) {
        user.select_things();
        int number = 0;
        for (const Node node : user.document().selection) node.set_name("Box " + std::to_string(++number));
        user.document().selection.front().set_name("Box");
        user.tap(Key::Escape);
    };
    add("add", number_boxes, [](EditorUser& user) {
        run_command(*std::ranges::find(editor_commands(), "Box", &Command::label), user.bench);
        user.frame();
    });
    add("duplicate-one", select_one_thing, [](EditorUser& user) { user.tap_with_control(Key::D); });
    add("rename", select_one_thing, [](EditorUser& user) {
        const std::string name = "fir " + std::to_string(user.document().history.state());
        user.frame({KeyEvent{Key::F2}, KeyEvent{Key::F2, false}, TextEvent{name}, KeyEvent{Key::Enter},
                    KeyEvent{Key::Enter, false}});
    });
}

} // namespace

void add_editor_edit_features(Features& features) {
    add_dragging_features(features);
    add_features_on_everything(features);
    add_features_on_one(features);
}

} // namespace sweep::tool
