#pragma once

#include <keel/core/function_ref.hpp>
#include <keel/inspector/panel.hpp>

#include "inspector/gui.hpp"

#include <map>

namespace keel {

/// Lays panels out in columns at the picture's edges, each only as tall as it needs to be.
class Sidebars {
public:
    enum class Side { Left, Right };

    void begin_pass();
    /// Whether two columns would leave too little of the picture.
    static bool is_cramped();
    void column(Side side, FunctionRef<void()> panels);
    /// A header that folds, and its rows. An exception from them shows below them for a while.
    void panel(Gui& gui, std::string_view title, FunctionRef<void(Panel&)> draw);
    /// The same with no header.
    void rows(Gui& gui, FunctionRef<void(Panel&)> draw);

    const std::vector<Rect>& areas() const { return areas_; }
    /// ImGui sizes a window from what it held in the pass before, so a change takes another pass to show.
    bool is_settled() const { return extents_ == last_extents_; }

private:
    struct Complaint {
        std::string message;
        double until = 0;
    };

    void show_complaint(Gui& gui, ImGuiID panel);

    std::vector<Rect> areas_;
    std::vector<vec2> extents_;
    std::vector<vec2> last_extents_;
    std::map<ImGuiID, Complaint> complaints_;
};

} // namespace keel
