#include <keel/inspector/inspector.hpp>

#include <keel/scene/scene.hpp>

#include "core/fail.hpp"
#include "inspector/culling_panel.hpp"
#include "inspector/frame_panel.hpp"
#include "inspector/gui_input.hpp"
#include "inspector/input_router.hpp"
#include "inspector/properties.hpp"
#include "inspector/scene_tree.hpp"
#include "inspector/sidebars.hpp"

#include <algorithm>
#include <utility>

namespace keel {
namespace {

/// The panels also hear some of what goes to the game: a click elsewhere ends typing, and Control changes a click.
bool is_of_use_to_panels(const InputEvent& event, bool taken) {
    if (const auto* key = std::get_if<KeyEvent>(&event)) {
        return !key->repeat && (taken || !key->down || key->key >= Key::LeftControl);
    }
    return taken || std::holds_alternative<MouseMoveEvent>(event) || std::holds_alternative<MouseButtonEvent>(event) ||
           std::holds_alternative<FocusLostEvent>(event);
}

} // namespace

struct Inspector::State {
    struct UserPanel {
        std::string title;
        std::function<void(Panel&)> rows;
    };

    void draw_tree(Scene& scene);
    void draw_scene_panels(Scene& scene, const InspectorFrame& frame);
    void draw_camera_and_user_panels(const InspectorFrame& frame);
    void run_pass(Scene& scene, const InspectorFrame& frame, float seconds);
    void run_passes(Scene& scene, const InspectorFrame& frame);

    bool shown = false;
    Node selected;
    /// Shared, so that a panel may remove or replace itself while it runs.
    std::vector<std::shared_ptr<UserPanel>> user_panels;
    InputRouter router;
    MouseMoveEvent pointer{.position = vec2(-1)};
    GuiInput input;
    std::optional<Gui> gui; ///< Made when it is first drawn.
    Sidebars sidebars;
    FramePanel frame_panel;
    SceneTree tree;
    std::vector<Node> selection; ///< The tree's. Its last is `selected`.
    Properties node_properties;
    Properties camera_properties;
    std::optional<CullingPanel> culling_panel; ///< Made when it is first drawn.
    PanelClaim claim;
    PaintList paint;
};

void Inspector::State::draw_tree(Scene& scene) {
    const auto last_selected = [&] { return selection.empty() ? Node() : selection.back(); };
    if (last_selected() != selected) selection.assign(selected ? 1 : 0, selected);
    tree.draw(*gui, scene, selection);
    selected = last_selected();
}

void Inspector::State::draw_scene_panels(Scene& scene, const InspectorFrame& frame) {
    sidebars.panel(*gui, "Frame", [&](Panel& panel) { frame_panel.draw(panel, scene, frame); });
    sidebars.panel(*gui, "Scene", [&](Panel&) { draw_tree(scene); });
    if (!selected) return;
    sidebars.panel(*gui, "Node", [&](Panel& panel) { node_properties.draw_all_but_camera(panel, selected); });
}

void Inspector::State::draw_camera_and_user_panels(const InspectorFrame& frame) {
    ImGui::PushID("user");
    for (const auto& user : std::vector(user_panels)) sidebars.panel(*gui, user->title, user->rows);
    ImGui::PopID();
    if (frame.culling) sidebars.panel(*gui, "Culling", [&](Panel& panel) { culling_panel->draw(panel, frame); });
    const Camera camera = selected && selected.try_get<Lens>() ? Camera(selected) : frame.camera;
    if (camera)
        sidebars.panel(*gui, "Camera", [&](Panel& panel) { camera_properties.draw_camera(panel, camera, selected); });
}

void Inspector::State::run_pass(Scene& scene, const InspectorFrame& frame, float seconds) {
    gui->begin_pass(frame.size, seconds);
    sidebars.begin_pass();
    const bool one_column = Sidebars::is_cramped();
    if (!one_column) sidebars.column(Sidebars::Side::Left, [&] { draw_scene_panels(scene, frame); });
    sidebars.column(Sidebars::Side::Right, [&] {
        draw_camera_and_user_panels(frame);
        if (one_column) draw_scene_panels(scene, frame);
        ImGui::SetNextItemOpen(false, ImGuiCond_Once);
        sidebars.panel(*gui, "Environment", [&](Panel& panel) { edit_environment(panel, scene.environment()); });
    });
    claim = {sidebars.areas(), ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup), ImGui::GetIO().WantTextInput};
    ImGui::Render();
}

/// A pass for each event, and then more until the layout and the font have caught up, so that one frame shows it all.
void Inspector::State::run_passes(Scene& scene, const InspectorFrame& frame) {
    constexpr int most_quiet_passes = 5;
    constexpr float instant = 1e-4f;
    constexpr float longest_frame = 0.1f;
    float seconds = std::clamp(static_cast<float>(frame.seconds), instant, longest_frame);
    frame_panel.record(frame);
    if (!culling_panel) culling_panel.emplace();
    culling_panel->record(frame, seconds);
    for (int quiet_passes = 0; quiet_passes < most_quiet_passes;) {
        const bool had_input = input.feed_pass();
        run_pass(scene, frame, std::exchange(seconds, instant));
        if (had_input) continue;
        if (sidebars.is_settled() && !gui->lacks_glyphs()) return;
        ++quiet_passes;
    }
}

Inspector::Inspector() : state_(std::make_unique<State>()) {}

Inspector::~Inspector() = default;

Inspector& Inspector::show(bool shown) {
    if (std::exchange(state_->shown, shown) == shown) return *this;
    if (state_->culling_panel) state_->culling_panel->unfreeze();
    state_->router.set_claim({});
    state_->input.reset();
    state_->input.push(state_->pointer);
    return *this;
}

bool Inspector::is_shown() const {
    return state_->shown;
}

Inspector& Inspector::select(Node node) {
    if (std::exchange(state_->selected, node) != node) state_->tree.reveal_selection();
    return *this;
}

Node Inspector::selected() const {
    return state_->selected ? state_->selected : Node();
}

Inspector& Inspector::add_panel(std::string_view title, std::function<void(Panel&)> rows) {
    if (!rows) fail("Inspector::add_panel: \"{}\" has no function to draw it", title);
    auto panel = std::make_shared<State::UserPanel>(State::UserPanel{std::string(title), std::move(rows)});
    auto& panels = state_->user_panels;
    const auto same = std::ranges::find(panels, title, &State::UserPanel::title);
    (same != panels.end() ? *same : panels.emplace_back()) = std::move(panel);
    return *this;
}

Inspector& Inspector::remove_panel(std::string_view title) {
    std::erase_if(state_->user_panels, [&](const auto& panel) { return panel->title == title; });
    return *this;
}

bool Inspector::take(const InputEvent& event) {
    const bool taken = state_->router.is_for_panels(event);
    if (const auto* move = std::get_if<MouseMoveEvent>(&event)) state_->pointer = *move;
    const auto* key = std::get_if<KeyEvent>(&event);
    if (key && key->key == Key::F1 && key->down && !key->repeat) {
        show(!is_shown());
    } else if (is_shown() && is_of_use_to_panels(event, taken)) {
        state_->input.push(event);
    }
    return taken || (state_->culling_panel && state_->culling_panel->take(event));
}

bool Inspector::wants_text() const {
    return state_->router.is_typing();
}

const PaintList* Inspector::draw(Scene& scene, const InspectorFrame& frame) {
    State& state = *state_;
    if (!state.shown) return nullptr;
    if (!state.gui) state.gui.emplace();
    const Gui::Use use(*state.gui);
    state.run_passes(scene, frame);
    state.gui->paint(state.paint);
    if (state.shown) state.router.set_claim(state.claim);
    return &state.paint;
}

void Inspector::build_frame(const Scene& scene, Camera camera, ivec2 size, FrameList& frame,
                            const CullOptions& options) {
    if (is_shown() && state_->culling_panel) {
        state_->culling_panel->build_frame(scene, camera, size, frame, options);
    } else {
        build_frame_list(scene, camera, size, frame, options);
    }
}

} // namespace keel
