#pragma once

#include "editor/ground/brush_cursor.hpp"

namespace keel {

/// One moment of a stroke. They come at even times, whatever the frame rate.
struct StrokeStep {
    Node ground;
    vec3 point;
    /// Where the brush slid from. Nothing if it came down here, or leapt here from a ridge or from off the terrain.
    std::optional<vec3> from;
    float seconds;
    bool is_first;
};

/// A step of a history that stays open across frames.
class LingeringStep {
public:
    /// Does nothing if it is open.
    void open(History& history, std::string label);
    /// Returns whether it was open.
    bool close(History& history, bool keep = true);

private:
    bool is_open_ = false;
};

/// What the brushes share: finding the terrain under the pointer, strokes as steps to undo, the radius and the cursor.
class GroundTool : public Tool {
public:
    static constexpr float least_radius = 0.2f;
    static constexpr float greatest_radius = 5000;

    void update(const ToolContext& context) final;
    void draw(const ToolContext& context) final;
    void panel(Panel& panel, Document& document) final;
    std::string_view hint() const final;
    bool stop(Document& document, bool keep) override;

    float radius() const { return radius_; }
    /// Until this is called, or the user sets one, the radius is the tool's choice for the terrain under the pointer.
    void set_radius(float radius);

protected:
    static bool holds_shift(const Input& input);
    static bool holds_control(const Input& input);
    /// In the world.
    static float cell_width(Node ground);
    void radius_row(Panel& panel);

    virtual float usual_radius(Node ground) const = 0;
    /// The radius that acts, where the chosen one would do nothing or take too long.
    virtual float usable_radius(Node ground) const = 0;
    virtual CursorLook cursor_look(const Input& input) const = 0;
    virtual std::string_view usage() const = 0;
    virtual void settings_panel(Panel& panel, Document& document) = 0;

    /// Returns the step's label. If it throws, there is no stroke.
    virtual std::string begin_stroke(const ToolContext& context) = 0;
    virtual void apply(const ToolContext& context, const StrokeStep& step) = 0;
    /// Records in the history whatever is not yet there.
    virtual void end_stroke(Document& document) = 0;

private:
    struct Stroke {
        std::vector<vec2> trail;  ///< Where the pointer has been since time last passed.
        float step_seconds;       ///< Longer for a brush that takes long.
        double seconds_owed = 0;  ///< Since the last step.
        Ray ray{};                ///< Of the last step.
        std::optional<Hit> hit{}; ///< Likewise.
    };

    void press(const ToolContext& context);
    void drag(const ToolContext& context);
    void step_to(const ToolContext& context, vec2 pixel, float seconds);
    bool finish(Document& document, bool keep);
    void follow_radius_keys(const ToolContext& context);

    float radius_ = 12;
    bool is_radius_chosen_ = false;
    float radius_key_seconds_ = 0;
    bool has_ground_ = true;
    std::optional<Stroke> stroke_;
    LingeringStep step_;
    BrushCursor cursor_;
};

/// The level's visible terrains, oldest first.
std::vector<Node> visible_terrains(const Scene& scene);

} // namespace keel
