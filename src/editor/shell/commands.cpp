#include "editor/shell/commands.hpp"

#include "editor/edits.hpp"
#include "editor/shell/addable.hpp"
#include "editor/shell/workbench.hpp"
#include "editor/view/placing.hpp"

#include <fmt/core.h>

namespace keel {
namespace {

constexpr Shortcut with_control(Key key, bool shift = false) {
    return {key, true, shift};
}

std::string shortcut_key_name(Key key) {
    const auto from = [key](Key first) { return static_cast<int>(key) - static_cast<int>(first); };
    if (key <= Key::Z) return {static_cast<char>('A' + from(Key::A))};
    if (key >= Key::F1 && key <= Key::F12) return fmt::format("F{}", 1 + from(Key::F1));
    if (key >= Key::Keypad1 && key <= Key::Keypad9) return fmt::format("Keypad {}", 1 + from(Key::Keypad1));
    if (key == Key::PageDown) return "Page Down";
    if (key == Key::Escape) return "Esc";
    return key == Key::Home ? "Home" : "Delete";
}

bool has_selection(Workbench& bench) {
    return active_node(bench.document()).exists();
}

void take_back(Workbench& bench) {
    History& history = bench.document().history;
    const std::string label = history.undo_label();
    if (history.undo()) bench.say("Undone: " + label);
}

void do_again(Workbench& bench) {
    History& history = bench.document().history;
    const std::string label = history.redo_label();
    if (history.redo()) bench.say("Redone: " + label);
}

void select_every_top(Workbench& bench) {
    Document& document = bench.document();
    document.selection = document.scene.top_nodes();
    std::erase_if(document.selection, [](Node node) { return !is_in_level(node); });
}

void group_selection(Workbench& bench) {
    Document& document = bench.document();
    const std::vector<Node> nodes = selected_tops(document);
    const HistoryStep step(document.history, "Group");
    const Node parent = nodes.back().parent();
    const Node group = parent ? parent.add("Group") : document.scene.add("Group");
    record_added(document, "Group", group.set_local_position(nodes.back().local_position()));
    reparent_nodes(document, nodes, group);
    document.selection = {group};
}

void toggle_hidden(Workbench& bench) {
    const std::vector<Node> nodes = selected_tops(bench.document());
    const bool shows = !nodes.back().is_visible();
    edit_nodes(bench.document(), shows ? "Show" : "Hide", nodes, [&] {
        for (const Node node : nodes) node.set_visible(shows);
    });
}

void align_with_view(Workbench& bench) {
    const Node node = active_node(bench.document());
    const Camera camera = bench.desk().camera.camera();
    edit_poses(bench.document(), "Align with view", {&node, 1},
               [&] { node.set_world_position(camera.world_position()).set_world_rotation(camera.world_rotation()); });
}

void prototype_from_selection(Workbench& bench) {
    const Node node = active_node(bench.document());
    make_prototype(bench.document(), node);
    bench.say(fmt::format("\"{}\" is now a prototype, under Assets", node.name()));
}

template <class Edit>
Command on_selection(std::string_view label, Edit edit, std::optional<Shortcut> shortcut = {}) {
    const auto run = [edit](Workbench& bench) { edit(bench.document(), selected_tops(bench.document())); };
    return {"Edit", label, run, shortcut, {}, has_selection};
}

Command in_new_group(Command command) {
    command.starts_group = true;
    return command;
}

Command even_while_typing(Command command) {
    command.works_while_typing = true;
    return command;
}

void list_file_commands(std::vector<Command>& all) {
    const auto add = [&](std::string_view label, void (LevelFiles::*action)(), Shortcut shortcut, bool apart = false) {
        const auto run = [action](Workbench& bench) { (bench.files.*action)(); };
        all.push_back(even_while_typing({"File", label, run, shortcut}));
        all.back().starts_group = apart;
    };
    add("New", &LevelFiles::ask_new, with_control(Key::N));
    add("Open...", &LevelFiles::ask_open, with_control(Key::O));
    add("Save", &LevelFiles::save, with_control(Key::S), true);
    add("Save as...", &LevelFiles::ask_save_as, with_control(Key::S, true));
    add("Quit", &LevelFiles::ask_close, with_control(Key::Q), true);
}

void list_edit_commands(std::vector<Command>& all) {
    const auto can_undo = [](Workbench& bench) { return !bench.document().history.undo_label().empty(); };
    const auto can_redo = [](Workbench& bench) { return !bench.document().history.redo_label().empty(); };
    const auto rename = [](Workbench& bench) { bench.desk().tree.begin_rename(active_node(bench.document())); };
    const auto drop = [](Document& document, std::span<const Node> nodes) { drop_to_ground(document, nodes); };
    all.insert(
        all.end(),
        {{"Edit", "Undo", take_back, with_control(Key::Z), {}, can_undo, {}, false, true},
         {"Edit", "Redo", do_again, with_control(Key::Y), with_control(Key::Z, true), can_redo, {}, false, true},
         in_new_group(on_selection("Duplicate", duplicate_nodes, with_control(Key::D))),
         on_selection("Delete", delete_nodes, Shortcut{Key::Delete}),
         {"Edit", "Rename", rename, Shortcut{Key::F2}, {}, has_selection},
         {"Edit", "Group", group_selection, with_control(Key::G), {}, has_selection},
         {"Edit", "Hide or show", toggle_hidden, Shortcut{Key::H}, {}, has_selection},
         in_new_group(on_selection("Drop to ground", drop, Shortcut{Key::PageDown})),
         {"Edit", "Align with view", align_with_view, with_control(Key::F, true), {}, has_selection},
         {"Edit", "Make prototype", prototype_from_selection, {}, {}, has_selection},
         in_new_group({"Edit", "Select all", select_every_top, with_control(Key::A)}),
         {"Edit", "Select none", [](Workbench& bench) { bench.document().selection.clear(); }, Shortcut{Key::Escape}},
         {"Edit", "Find", [](Workbench& bench) { bench.desk().tree.focus_search(); }, with_control(Key::F)}});
}

void list_add_commands(std::vector<Command>& all) {
    all.push_back({"Add", "Terrain...", [](Workbench& bench) { bench.asks_for_terrain = true; }, with_control(Key::T)});
    for (const Addable& kind : addables()) {
        const auto add = [&kind](Workbench& bench) { add_at(bench.document(), kind, bench.point_at()); };
        all.push_back({.menu = "Add", .label = kind.name, .run = add, .starts_group = kind.starts_group});
    }
}

Command switching(std::string_view menu, std::string_view label, bool& (*flag)(Workbench&), Shortcut shortcut) {
    return {menu, label, [flag](Workbench& bench) { flag(bench) = !flag(bench); }, shortcut, {}, nullptr, flag};
}

void list_view_commands(std::vector<Command>& all) {
    const auto along = [](std::string_view label, vec3 direction, Key key) -> Command {
        return {"View", label, [direction](Workbench& bench) { bench.desk().camera.look_along(direction); }, {{key}}};
    };
    const auto frame_selection = [](Workbench& bench) { bench.frame(selected_tops(bench.document())); };
    const auto flatten = [](Workbench& bench) { bench.desk().camera.toggle_orthographic(); };
    const auto is_flat = [](Workbench& bench) {
        return bench.desk().camera.camera().lens().projection == Projection::Orthographic;
    };
    const auto grid = [](Workbench& bench) -> bool& { return bench.shows_grid; };
    all.insert(all.end(), {{"View", "Frame selection", frame_selection, Shortcut{Key::F}},
                           {"View", "Frame all", [](Workbench& bench) { bench.frame({}); }, Shortcut{Key::Home}},
                           in_new_group(along("Front", {0, 0, -1}, Key::Keypad1)),
                           along("Right", {-1, 0, 0}, Key::Keypad3),
                           along("Top", {0, -1, 0}, Key::Keypad7),
                           {"View", "Orthographic", flatten, Shortcut{Key::Keypad5}, {}, nullptr, is_flat},
                           in_new_group(switching("View", "Grid", grid, {Key::G}))});
}

void list_tool_commands(std::vector<Command>& all) {
    constexpr std::array<std::pair<std::string_view, Key>, tool_kinds> tools{{{"Select", Key::Q},
                                                                              {"Move", Key::W},
                                                                              {"Rotate", Key::E},
                                                                              {"Scale", Key::R},
                                                                              {"Sculpt", Key::B},
                                                                              {"Paint", Key::N},
                                                                              {"Scatter", Key::M},
                                                                              {"Path", Key::P}}};
    for (size_t index = 0; index < tools.size(); ++index) {
        const auto kind = static_cast<ToolKind>(index);
        all.push_back({.menu = "Tools",
                       .label = tools[index].first,
                       .run = [kind](Workbench& bench) { bench.choose_tool(kind); },
                       .shortcut = Shortcut{tools[index].second},
                       .is_ticked = [kind](Workbench& bench) { return bench.tool_kind() == kind; },
                       .starts_group = kind == ToolKind::Sculpt});
    }
    const auto local = [](Workbench& bench) -> bool& { return bench.snapping.local_axes; };
    const auto snap = [](Workbench& bench) -> bool& { return bench.snapping.enabled; };
    const auto help = [](Workbench& bench) -> bool& { return bench.shows_help; };
    const auto play = [](Workbench& bench) { bench.wants_to_play = true; };
    all.insert(
        all.end(),
        {in_new_group(switching("Tools", "Local axes", local, {Key::T})), switching("Tools", "Snap", snap, {Key::Y}),
         in_new_group(even_while_typing({"Tools", "Play", play, Shortcut{Key::F5}, with_control(Key::P)})),
         switching("Help", "Shortcuts", help, {Key::F1})});
}

} // namespace

std::string Shortcut::text() const {
    return fmt::format("{}{}{}", control ? "Ctrl+" : "", shift ? "Shift+" : "", shortcut_key_name(key));
}

std::span<const Command> editor_commands() {
    static const std::vector<Command> commands = [] {
        std::vector<Command> all;
        for (const auto list :
             {list_file_commands, list_edit_commands, list_add_commands, list_view_commands, list_tool_commands}) {
            list(all);
        }
        return all;
    }();
    return commands;
}

const Command* command_for(const Shortcut& shortcut) {
    for (const Command& command : editor_commands()) {
        if (command.shortcut == shortcut || command.second_shortcut == shortcut) return &command;
    }
    return nullptr;
}

void run_command(const Command& command, Workbench& bench) {
    bench.attempt([&] {
        // Switches such as Snap are meant to be thrown in the middle of a drag.
        if (!command.is_ticked) bench.tool().stop(bench.document(), true);
        if (!command.is_enabled || command.is_enabled(bench)) command.run(bench);
    });
}

} // namespace keel
