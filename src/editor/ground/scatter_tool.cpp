#include "editor/ground/scatter_tool.hpp"

#include "core/fail.hpp"
#include "editor/edits.hpp"
#include "editor/ground/brush_tools.hpp"
#include "editor/ground/ground_rows.hpp"

namespace keel {
namespace {

constexpr std::string_view nothing_to_scatter_advice =
    "Choose a model or a prototype in the asset list. Ctrl+click chooses several.";

} // namespace

bool ScatterTool::erases_with(const Input& input) const {
    return adding_ || erasable_ ? erasable_.has_value() : erases != holds_control(input);
}

std::string ScatterTool::chosen_names() const {
    std::string names;
    for (const AssetEntry& asset : assets_.chosen()) {
        if (asset.kind != AssetKind::Model && asset.kind != AssetKind::Prototype) continue;
        names += (names.empty() ? "" : ", ") + asset.name;
    }
    return names;
}

float ScatterTool::usual_radius(Node /*ground*/) const {
    constexpr float metres = 16;
    return metres;
}

float ScatterTool::usable_radius(Node /*ground*/) const {
    // This keeps one click to some thousands of things.
    constexpr float most_spacings = 64;
    return std::min(radius(), settings.spacing.value_or(automatic_spacing_) * most_spacings);
}

CursorLook ScatterTool::cursor_look(const Input& input) const {
    return {.tint = rgb(erases_with(input) ? 0xff6b6b : 0xd4ff6b)};
}

std::string_view ScatterTool::usage() const {
    if (erases) return "Drag to erase what was scattered.   Ctrl: scatter   [ ]: radius";
    return chosen_names().empty() ? nothing_to_scatter_advice : "Drag to scatter.   Ctrl: erase   [ ]: radius";
}

void ScatterTool::settings_panel(Panel& panel, Document& /*document*/) {
    int mode = erases ? 1 : 0;
    if (toggle_grid(mode, {"Scatter", "Erase"}, 2)) erases = mode == 1;
    if (erases) return radius_row(panel);
    const std::string names = chosen_names();
    if (names.empty()) {
        dim_text(panel, nothing_to_scatter_advice);
    } else {
        panel.text("Scatters", names);
    }
    radius_row(panel);
    percent_slider(panel, "Density", settings.density);
    automatic_number(panel, "Spacing (m)", settings.spacing, automatic_spacing_,
                     {.step = 0.05f, .min = 0.05f, .max = 1000});
    panel.vector("Scale from, to", settings.scales, {.step = 0.01f, .min = 0.001f, .max = 1000});
    panel.checkbox("Random yaw", settings.random_yaw);
    percent_slider(panel, "Tilt to ground", settings.tilt);
    angle_slider(panel, "Steepest slope", settings.steepest, 0_deg, 90_deg);
    panel.checkbox("Avoid water", settings.avoids_water);
    if (panel.number("Seed", settings.seed, {.step = 0.1f, .min = 0})) strokes_made_ = 0;
}

std::string ScatterTool::begin_stroke(const ToolContext& context) {
    if (erases_with(context.input)) {
        erasable_ = scattered_spots(context.document.scene, radius());
        return "Erase scatter";
    }
    std::vector<Placeable> things = assets_.load_chosen(context.document);
    if (things.empty()) fail("{}", nothing_to_scatter_advice);
    adding_.emplace(context.document, settings, std::move(things), strokes_made_++);
    if (!settings.spacing) automatic_spacing_ = adding_->spacing();
    return "Scatter";
}

void ScatterTool::cover(Document& document, const Circle& circle) {
    if (adding_) return adding_->cover(circle);
    const std::vector<Node> doomed = erasable_->take_within(circle.center, circle.radius);
    if (!doomed.empty()) delete_nodes(document, doomed);
}

void ScatterTool::apply(const ToolContext& context, const StrokeStep& step) {
    constexpr float circles_per_radius = 3;
    if (step.from == step.point) return;
    const float reach = usable_radius(step.ground);
    const vec3 start = step.from.value_or(step.point);
    const vec2 from(start.x, start.z);
    const vec2 to(step.point.x, step.point.z);
    const int count = 1 + static_cast<int>(glm::distance(from, to) / reach * circles_per_radius);
    for (int i = 1; i <= count; ++i) {
        cover(context.document, {glm::mix(from, to, static_cast<float>(i) / static_cast<float>(count)), reach});
    }
    if (adding_ && step.is_first) adding_->ensure_one(to);
}

void ScatterTool::end_stroke(Document& /*document*/) {
    adding_.reset();
    erasable_.reset();
}

std::unique_ptr<Tool> make_scatter_tool(AssetList& assets) {
    return std::make_unique<ScatterTool>(assets);
}

} // namespace keel
