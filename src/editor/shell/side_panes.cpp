#include "editor/shell/side_panes.hpp"

#include <keel/scene/daylight.hpp>

#include "editor/edits.hpp"
#include "editor/ground/ground_rows.hpp"
#include "editor/shell/bars.hpp"
#include "scene/sun_hour.hpp"

namespace keel {
namespace {

void draw_time_of_day(Panel& panel, Document& document) {
    const Node sun = oldest_sun(document.scene);
    if (!is_in_level(sun)) return;
    float hour = hour_shown_by(sun.get<DirectionalLight>(), document.scene.environment());
    if (!panel.slider("Time of day", hour, 0, 24)) return;
    edit_environment(document, [&](Environment& environment) {
        edit_nodes(document, "Time of day", {&sun, 1}, [&] { set_time_of_day(document.scene, hour); });
        environment = document.scene.environment();
    });
}

} // namespace

void SidePanes::draw_tree(Gui& gui, Workbench& bench, float height) {
    Document& document = bench.document();
    SceneTree& tree = bench.desk().tree;
    const TreeEdits edits{
        .rename =
            [&](Node node, const std::string& name) {
                bench.attempt([&] { edit_nodes(document, "Rename", {&node, 1}, [&] { node.set_name(name); }); });
            },
        .reparent = [&](std::span<const Node> nodes, Node parent,
                        Node before) { bench.attempt([&] { reparent_nodes(document, nodes, parent, before); }); },
        .activate = [&](Node node) { bench.frame({&node, 1}); },
        .context_menu = [&] { draw_menu_items(bench, "Edit"); },
        .hides_transient = true,
        .height = height};
    if (last_active_ != active_node(document)) tree.reveal_selection();
    tree.draw(gui, document.scene, document.selection, edits);
    last_active_ = active_node(document);
}

void SidePanes::draw_left(Gui& gui, Workbench& bench) {
    constexpr float tree_share = 0.56f;
    const float tree_height = std::floor(ImGui::GetContentRegionAvail().y * tree_share);
    headers_.panel(gui, "Scene", [&](Panel&) { draw_tree(gui, bench, tree_height); });
    headers_.panel(gui, "Assets", [&](Panel&) {
        AssetList& assets = bench.desk().assets;
        const std::optional<AssetList::Placing> placing = assets.draw(gui, bench.document());
        if (!placing) return;
        bench.attempt([&] { assets.place_chosen(bench.document(), bench.point_at(placing->pixel), bench.start_job); });
    });
}

void SidePanes::draw_settings(Gui& gui, Workbench& bench) {
    Document& document = bench.document();
    if (bench.tool_kind() >= ToolKind::Sculpt) {
        headers_.panel(gui, "Tool", [&](Panel& panel) { bench.tool().panel(panel, document); });
    }
    if (const Node node = active_node(document)) {
        headers_.panel(gui, "Properties", [&](Panel& panel) {
            if (document.selection.size() > 1) dim_text(panel, "These change only the node that was selected last.");
            const auto draw = [&] { bench.desk().properties.draw(panel, node); };
            edit_nodes(document, "Properties", {&node, 1}, draw);
        });
        return;
    }
    headers_.panel(gui, "Environment", [&](Panel& panel) {
        draw_time_of_day(panel, document);
        edit_environment(document, [&](Environment& around) { edit_environment(panel, around); });
    });
}

void SidePanes::draw_right(Gui& gui, Workbench& bench) {
    History& history = bench.document().history;
    if (!holds_step_ || !history.is_open()) history.begin("Change a property");
    draw_settings(gui, bench);
    const bool is_in_use = ImGui::IsAnyItemActive() && ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows);
    holds_step_ = is_in_use;
    if (!holds_step_) history.end();
}

} // namespace keel
