#pragma once

#include "editor/tool.hpp"
#include "editor/view/button_drag.hpp"

namespace keel {

/// A tool whose work is presses, drags and releases of the left button, each at most one step of the history.
class DragTool : public Tool {
public:
    void update(const ToolContext& context) final;
    bool stop(Document& document, bool keep) final;

protected:
    virtual void on_press(const ToolContext& context, const ButtonDrag& drag) = 0;
    /// Once the pointer has left the spot, whenever it moves or Control changes.
    virtual void on_drag(const ToolContext& context, const ButtonDrag& drag) = 0;
    virtual void on_release(const ToolContext& /*context*/, const ButtonDrag& /*drag*/) {}
    /// However the drag ended.
    virtual void on_end() = 0;

    /// Opens the step that ends with the drag.
    void begin_step(Document& document, std::string label);
    const std::optional<ButtonDrag>& current_drag() const { return drag_; }

private:
    void follow(const ToolContext& context);

    std::optional<ButtonDrag> drag_;
    bool has_step_ = false;
};

} // namespace keel
