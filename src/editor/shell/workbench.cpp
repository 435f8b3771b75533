#include "editor/shell/workbench.hpp"

#include "editor/ground/brush_tools.hpp"
#include "editor/view/path_tool.hpp"
#include "editor/view/placing.hpp"
#include "editor/view/transform_tool.hpp"
#include "level/scene_copy.hpp"

namespace keel {
namespace {

void start_new_level(const Scene& game, Scene& level) {
    if (copy_level(game, level).empty()) level.add(DirectionalLight()).set_name("Sun").move({0, 4, 0});
}

} // namespace

Desk::Desk(Document& opened)
    : document(opened),
      camera(opened.scene),
      tools{make_transform_tool(Gizmo::None),   make_transform_tool(Gizmo::Move),
            make_transform_tool(Gizmo::Rotate), make_transform_tool(Gizmo::Scale),
            make_sculpt_tool(&assets),          make_paint_tool(&assets),
            make_scatter_tool(assets),          make_path_tool()} {
    properties.list_images = [this] { return assets.images(); };
}

Workbench::Workbench(const Scene& game, const std::filesystem::path& level)
    : files(game, jobs, [&game](Scene& scene) { start_new_level(game, scene); }) {
    files.before_replacing = [this] { desk_.reset(); };
    files.open_at_start(level);
}

Workbench::~Workbench() {
    attempt([&] { jobs.wait(); });
}

Desk& Workbench::desk() {
    if (!desk_) {
        desk_.emplace(files.document());
        scanned_level_.clear();
    }
    const std::filesystem::path& path = desk_->document.path;
    if (!path.empty() && path.native() != scanned_level_.native()) {
        scanned_level_ = path;
        desk_->assets.scan(std::filesystem::absolute(path).parent_path());
    }
    return *desk_;
}

void Workbench::choose_tool(ToolKind kind) {
    if (kind == tool_kind_) return;
    tool().stop(document(), true);
    tool_kind_ = kind;
}

void Workbench::prepare_tool() {
    if (tool_kind_ == ToolKind::Scatter) desk().assets.read_chosen_ahead(start_job);
}

vec3 Workbench::point_at(std::optional<vec2> pixel) {
    const float distance = glm::distance(scene_view.view.eye(), desk().camera.pivot());
    return surface_point(document().scene, scene_view.ray_at(pixel.value_or(scene_view.area.center())), distance);
}

void Workbench::place_file(const std::filesystem::path& file, std::optional<vec2> pixel) {
    desk().assets.place_file(document(), file, point_at(pixel), start_job);
}

void Workbench::frame(std::span<const Node> nodes) {
    desk().camera.frame(nodes, scene_view.view.aspect());
}

void Workbench::say(std::string text, bool is_error) {
    message = {std::move(text), is_error, is_error ? 12.0f : 4.0f};
}

void Workbench::attempt(FunctionRef<void()> action) {
    try {
        action();
    } catch (const std::exception& error) {
        say(error.what(), true);
    }
}

} // namespace keel
