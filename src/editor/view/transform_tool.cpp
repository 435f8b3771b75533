#include "editor/view/transform_tool.hpp"

#include "editor/edits.hpp"
#include "editor/view/drag_tool.hpp"
#include "editor/view/gizmo_drag.hpp"
#include "editor/view/selection.hpp"
#include "editor/view/view_style.hpp"

namespace keel {
namespace {

std::vector<Node> movable_tops(const Document& document) {
    std::vector<Node> tops = selected_tops(document);
    std::erase_if(tops, [&](Node node) { return !is_movable(document, node); });
    return tops;
}

/// Right-handed, and along the node's own but for one that a mirror reverses.
mat3 own_gizmo_axes(Node node) {
    return glm::mat3_cast(node.world_rotation());
}

Rect dragged_rect(const ButtonDrag& drag) {
    return {glm::min(drag.start(), drag.pointer()), glm::max(drag.start(), drag.pointer())};
}

class TransformTool final : public DragTool {
public:
    explicit TransformTool(Gizmo gizmo) : gizmo_(gizmo) {}

    void draw(const ToolContext& context) override {
        const std::optional<ButtonDrag>& drag = current_drag();
        if (gizmo_drag_ && drag->has_moved()) return gizmo_drag_->draw(context, drag->pointer());
        if (drag && drag->has_moved()) draw_selection_box(context, dragged_rect(*drag));
        if (gizmo_ == Gizmo::None) return;
        const std::optional<GizmoFrame> frame = frame_of(context, movable_tops(context.document));
        if (!frame) return;
        const bool may_hover = context.has_pointer && (!drag || gizmo_drag_);
        draw_gizmo(context, *frame, gizmo_,
                   may_hover ? frame->handle_at(gizmo_, context.input.mouse_position()) : std::nullopt);
    }

    std::string_view hint() const override {
        if (gizmo_drag_) return "Control switches snapping. Escape cancels.";
        switch (gizmo_) {
            case Gizmo::Move:
                return "Drag an arrow or a square to move, or the circle to slide over surfaces. Control snaps.";
            case Gizmo::Rotate:
                return "Drag a ring to rotate. Control snaps.";
            case Gizmo::Scale:
                return "Drag an axis to stretch, or the middle to scale evenly. Control snaps.";
            default:
                return "Click or drag a box to select. Shift adds. Click a model again for its part.";
        }
    }

private:
    void on_press(const ToolContext& context, const ButtonDrag& drag) override {
        if (gizmo_ == Gizmo::None) return;
        const std::vector<Node> tops = movable_tops(context.document);
        const std::optional<GizmoFrame> frame = frame_of(context, tops);
        const std::optional<GizmoHandle> handle = frame ? frame->handle_at(gizmo_, drag.start()) : std::nullopt;
        if (!handle) return;
        constexpr std::array labels{"", "Move", "Rotate", "Scale"};
        gizmo_drag_.emplace(context, *frame, gizmo_, *handle, drag.start(), tops);
        begin_step(context.document, labels.at(static_cast<size_t>(gizmo_)));
    }

    void on_drag(const ToolContext& context, const ButtonDrag& drag) override {
        if (gizmo_drag_) gizmo_drag_->drag_to(context, drag.pointer(), context.snapping.enabled != drag.keys().control);
    }

    void on_release(const ToolContext& context, const ButtonDrag& drag) override {
        if (gizmo_drag_) return;
        const ModifierKeys keys = drag.keys();
        if (!drag.has_moved())
            return select_at(context.document, context.scene_view, drag.start(), keys.shift || keys.control);
        const BoxSelection unless_adding = keys.control ? BoxSelection::Remove : BoxSelection::Replace;
        const Rect& area = context.scene_view.area;
        const Rect box = dragged_rect(drag);
        select_within(context.document, context.scene_view, {glm::max(box.min, area.min), glm::min(box.max, area.max)},
                      keys.shift ? BoxSelection::Add : unless_adding);
    }

    void on_end() override { gizmo_drag_.reset(); }

    std::optional<GizmoFrame> frame_of(const ToolContext& context, const std::vector<Node>& tops) const {
        if (tops.empty()) return std::nullopt;
        glm::dvec3 sum(0);
        for (const Node node : tops) sum += node.world_position();
        // A pose can only be scaled along its own axes.
        const bool is_local = context.snapping.local_axes || gizmo_ == Gizmo::Scale;
        return GizmoFrame::seen_in(context.scene_view, sum / static_cast<double>(tops.size()),
                                   is_local ? own_gizmo_axes(tops.back()) : mat3(1));
    }

    static void draw_selection_box(const ToolContext& context, const Rect& box) {
        const ViewHud hud(context, glm::floor(box.min) + 0.5f);
        const Rect area{{0, 0}, glm::round(box.size()) / context.scene_view.scale};
        const Color color = rgb(0x2F8CFF);
        hud->rect(area, {.color = color.with_alpha(0.15f)});
        hud->rect(area, hud.outline(color, 1));
    }

    Gizmo gizmo_;
    std::optional<GizmoDrag> gizmo_drag_;
};

} // namespace

std::unique_ptr<Tool> make_transform_tool(Gizmo gizmo) {
    return std::make_unique<TransformTool>(gizmo);
}

} // namespace keel
