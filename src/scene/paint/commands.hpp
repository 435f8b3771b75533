#pragma once

#include <keel/scene/paint_list.hpp>
#include <keel/scene/painter.hpp>

#include <variant>

namespace keel {

struct TextLayout;

/// A piece of a path: an arc parallel to the XY plane, or with no radius a single point.
struct PathPiece {
    vec3 center{0};
    float radius = 0;
    Angle start{};
    Angle sweep{};
};

enum class PathUse { Fill, Outline, Line, Arrow };

struct PathCommand {
    PathUse use = PathUse::Line;
    LineStyle style;
    size_t first_piece = 0;
    size_t piece_count = 0;
};

struct ImageCommand {
    Texture texture;
    Rect area; ///< `min` is where the image's top left corner goes.
    Rect uvs;
    Color tint;
    bool on_top = false;
};

struct TextCommand {
    std::shared_ptr<const TextLayout> layout;
    vec3 position{0};
    TextStyle style; ///< With its size and anchor set.
    bool is_label = false;
};

struct PaintCommand {
    mat4 matrix;
    std::optional<Rect> clip;
    std::variant<PathCommand, ImageCommand, TextCommand> what;
};

/// What was drawn in one tick or for one frame. It holds nothing that depends on a view.
struct PaintRecord {
    std::vector<PaintCommand> commands;
    std::vector<PathPiece> pieces;
    std::vector<PaintedMesh> meshes;

    void clear() {
        commands.clear();
        pieces.clear();
        meshes.clear();
    }
};

} // namespace keel
