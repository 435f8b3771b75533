#include "editor/view/drag_tool.hpp"

namespace keel {

void DragTool::update(const ToolContext& context) {
    // An undo closes the step, and what the drag began from is then out of date.
    if (has_step_ && !context.document.history.is_open()) stop(context.document, true);
    try {
        if (drag_) follow(context);
        if (drag_ || !context.has_pointer || !context.input.pressed(MouseButton::Left)) return;
        drag_.emplace(context.input, MouseButton::Left, context.scene_view.scale);
        on_press(context, *drag_);
        follow(context);
    } catch (...) {
        stop(context.document, false);
        throw;
    }
}

void DragTool::follow(const ToolContext& context) {
    const ButtonDrag before = *drag_;
    const bool is_down = drag_->follow(context.input);
    const bool has_changed = drag_->pointer() != before.pointer() || drag_->keys().control != before.keys().control;
    if (drag_->has_moved() && has_changed) on_drag(context, *drag_);
    if (is_down) return;
    on_release(context, *drag_);
    stop(context.document, true);
}

bool DragTool::stop(Document& document, bool keep) {
    if (!drag_) return false;
    const bool must_close = has_step_ && document.history.is_open();
    drag_.reset();
    has_step_ = false;
    on_end();
    if (must_close && keep) document.history.end();
    if (must_close && !keep) document.history.cancel();
    return true;
}

void DragTool::begin_step(Document& document, std::string label) {
    document.history.begin(std::move(label));
    has_step_ = true;
}

} // namespace keel
