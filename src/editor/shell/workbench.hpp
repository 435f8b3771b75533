#pragma once

#include "editor/asset_list.hpp"
#include "editor/files/jobs.hpp"
#include "editor/files/level_files.hpp"
#include "editor/ground/terrain_form.hpp"
#include "editor/tool.hpp"
#include "editor/view/view_camera.hpp"
#include "inspector/properties.hpp"
#include "inspector/scene_tree.hpp"

#include <array>

namespace keel {

enum class ToolKind { Select, Move, Rotate, Scale, Sculpt, Paint, Scatter, Path };
inline constexpr size_t tool_kinds = 8;

/// What belongs to one document, and is made anew when another is opened.
struct Desk {
    explicit Desk(Document& opened);

    Document& document;
    ViewCamera camera;
    AssetList assets;
    SceneTree tree;
    Properties properties;
    TerrainForm terrain_form;
    std::array<std::unique_ptr<Tool>, tool_kinds> tools;
    bool has_been_framed = false;
};

/// All that the editor's commands and panels work on.
class Workbench {
public:
    /// `game` has the declarations, and what a new level starts with.
    Workbench(const Scene& game, const std::filesystem::path& level);
    ~Workbench();

    Document& document() { return desk().document; }
    /// That of the open document.
    Desk& desk();
    Tool& tool() { return *desk().tools[static_cast<size_t>(tool_kind_)]; }
    ToolKind tool_kind() const { return tool_kind_; }
    void choose_tool(ToolKind kind);
    /// Starts any job that the tool needs, so that its first stroke does not stall.
    void prepare_tool();

    /// The point of the level at a pixel of the window, or else in the middle of the view: where new things go.
    vec3 point_at(std::optional<vec2> pixel = {});
    void place_file(const std::filesystem::path& file, std::optional<vec2> pixel);
    void frame(std::span<const Node> nodes);

    /// For the status bar.
    void say(std::string text, bool is_error = false);
    /// Runs it, and says what it throws.
    void attempt(FunctionRef<void()> action);

    struct Message {
        std::string text;
        bool is_error = false;
        float seconds_left = 0;
    };

    Jobs jobs;
    const StartJob start_job = [this](Job job) { jobs.start(std::move(job)); };
    LevelFiles files;
    SceneView scene_view;
    Snapping snapping;
    Message message;
    bool shows_grid = true;
    bool shows_help = false;
    bool asks_for_terrain = false;
    bool wants_to_play = false;

private:
    std::optional<Desk> desk_;
    ToolKind tool_kind_ = ToolKind::Move;
    std::filesystem::path scanned_level_;
};

} // namespace keel
