#include "editor/ground/ground_tool.hpp"

#include <keel/terrain/terrain.hpp>

#include "editor/ground/ground_rows.hpp"
#include "scene/ground.hpp"

namespace keel {
namespace {

constexpr std::string_view no_terrain_advice = "There is no terrain to work on. Make one with Add > Terrain.";

std::optional<Hit> ground_at_pixel(const ToolContext& context, vec2 pixel) {
    const Rect& area = context.scene_view.area;
    if (pixel != glm::clamp(pixel, area.min, area.max)) return std::nullopt;
    SceneData& scene = context.document.scene.data();
    return first_ground_along(scene, context.scene_view.ray_at(pixel), std::numeric_limits<float>::infinity(),
                              QueryFilter(scene));
}

/// Whether the pointer passed the edge of a ridge, so that the ground in between is out of sight.
bool is_leap_in_depth(const Hit& from, const Hit& to, const Ray& ray, float radius) {
    constexpr float steepest_slide = 12;
    const float sideways = glm::distance(ray.at(from.distance), from.point);
    return glm::distance(from.point, to.point) > std::max(2 * radius, sideways * steepest_slide);
}

/// `share` of the way through the pixels, which are taken to have come at even times.
vec2 pixel_along(std::span<const vec2> trail, float share) {
    const float place = std::clamp(share, 0.0f, 1.0f) * static_cast<float>(trail.size() - 1);
    const auto before = static_cast<size_t>(place);
    const size_t after = std::min(before + 1, trail.size() - 1);
    return trail[before] + (trail[after] - trail[before]) * glm::fract(place);
}

/// A very large brush acts less often, and more strongly.
float stroke_step_seconds_for(float radius_in_cells) {
    constexpr float quickest = 1.0f / 60;
    constexpr float cells_at_quickest = 96;
    constexpr float most_times_slower = 12;
    const float size = radius_in_cells / cells_at_quickest;
    return quickest * std::clamp(size * size, 1.0f, most_times_slower);
}

} // namespace

std::vector<Node> visible_terrains(const Scene& scene) {
    std::vector<Node> grounds;
    scene.each<Terrain>([&](Node node, const Terrain&) {
        if (node.is_visible()) grounds.push_back(node);
    });
    return grounds;
}

void LingeringStep::open(History& history, std::string label) {
    if (!std::exchange(is_open_, true)) history.begin(std::move(label));
}

bool LingeringStep::close(History& history, bool keep) {
    if (!std::exchange(is_open_, false)) return false;
    keep ? history.end() : history.cancel();
    return true;
}

bool GroundTool::holds_shift(const Input& input) {
    return input.held(Key::LeftShift) || input.held(Key::RightShift);
}

bool GroundTool::holds_control(const Input& input) {
    return input.held(Key::LeftControl) || input.held(Key::RightControl);
}

float GroundTool::cell_width(Node ground) {
    const mat4 to_world = ground.world_matrix();
    const vec2 cell = ground.get<Terrain>().cell_size();
    return std::max(cell.x * glm::length(to_world[0]), cell.y * glm::length(to_world[2]));
}

void GroundTool::set_radius(float radius) {
    radius_ = std::clamp(radius, least_radius, greatest_radius);
    is_radius_chosen_ = true;
}

void GroundTool::radius_row(Panel& panel) {
    if (length_slider(panel, "Radius", radius_, least_radius, greatest_radius)) is_radius_chosen_ = true;
}

void GroundTool::follow_radius_keys(const ToolContext& context) {
    constexpr float factor = 1.2f;
    constexpr float repeat_delay = 0.35f;
    constexpr float repeats_per_second = 8;
    const Input& input = context.input;
    const float direction = input.axis(Key::LeftBracket, Key::RightBracket);
    float presses = 1;
    if (input.pressed(Key::LeftBracket) || input.pressed(Key::RightBracket)) {
        radius_key_seconds_ = 0;
    } else {
        radius_key_seconds_ += context.seconds;
        presses = std::clamp(radius_key_seconds_ - repeat_delay, 0.0f, context.seconds) * repeats_per_second;
    }
    if (direction != 0) set_radius(radius_ * std::pow(factor, direction * presses));
}

void GroundTool::update(const ToolContext& context) {
    has_ground_ = !visible_terrains(context.document.scene).empty();
    const vec2 pixel = context.input.mouse_position();
    if (!is_radius_chosen_ && !stroke_ && context.has_pointer) {
        if (const std::optional<Hit> hit = ground_at_pixel(context, pixel)) radius_ = usual_radius(hit->node);
    }
    follow_radius_keys(context);
    try {
        if (context.input.pressed(MouseButton::Left) && context.has_pointer) {
            press(context);
        } else if (stroke_) {
            drag(context);
        }
    } catch (...) {
        finish(context.document, true);
        throw;
    }
    if (!context.input.held(MouseButton::Left)) finish(context.document, true);
}

void GroundTool::press(const ToolContext& context) {
    // What a click is worth, however brief.
    constexpr float click_seconds = 0.15f;
    finish(context.document, true);
    const vec2 pixel = context.input.mouse_position();
    const std::optional<Hit> hit = ground_at_pixel(context, pixel);
    if (!hit) return;
    step_.open(context.document.history, begin_stroke(context));
    stroke_ = {.trail = {pixel},
               .step_seconds = stroke_step_seconds_for(usable_radius(hit->node) / cell_width(hit->node)),
               .ray = context.scene_view.ray_at(pixel),
               .hit = hit};
    apply(context, {hit->node, hit->point, std::nullopt, click_seconds, true});
}

void GroundTool::drag(const ToolContext& context) {
    // A longer wait is a stall, and must not dig a pit.
    constexpr float longest_frame = 1;
    // Frame times that add up to a step but for their rounding count as one.
    constexpr double slack = 1e-5;
    const float seconds = std::min(context.seconds, longest_frame);
    std::vector<vec2>& trail = stroke_->trail;
    const vec2 pixel = context.input.mouse_position();
    if (pixel != trail.back()) trail.push_back(pixel);
    double& owed = stroke_->seconds_owed;
    if (seconds > 0) {
        owed += seconds;
        while (owed >= stroke_->step_seconds - slack) {
            owed -= stroke_->step_seconds;
            const auto share = static_cast<float>(owed > slack ? 1 - owed / seconds : 1);
            step_to(context, pixel_along(trail, share), stroke_->step_seconds);
        }
        trail = {pixel};
    }
    if (context.input.held(MouseButton::Left)) return;
    for (const vec2 passed : trail) {
        step_to(context, passed, owed > slack ? static_cast<float>(owed) / static_cast<float>(trail.size()) : 0);
    }
}

void GroundTool::step_to(const ToolContext& context, vec2 pixel, float seconds) {
    const Ray ray = context.scene_view.ray_at(pixel);
    const std::optional<Hit> last = stroke_->hit;
    // Under a still pointer the brush stays put, or rising ground would carry it towards the eye.
    const bool is_still = ray.origin == stroke_->ray.origin && ray.direction == stroke_->ray.direction;
    if (!is_still) stroke_->hit = ground_at_pixel(context, pixel);
    stroke_->ray = ray;
    const std::optional<Hit> hit = stroke_->hit;
    if (!hit || !hit->node) return;
    const bool slides = last && last->node == hit->node && !is_leap_in_depth(*last, *hit, ray, radius_);
    apply(context, {hit->node, hit->point, slides ? std::optional(last->point) : std::nullopt, seconds, false});
}

bool GroundTool::finish(Document& document, bool keep) {
    if (!std::exchange(stroke_, std::nullopt)) return false;
    end_stroke(document);
    return step_.close(document.history, keep);
}

bool GroundTool::stop(Document& document, bool keep) {
    cursor_.hide();
    return finish(document, keep);
}

void GroundTool::draw(const ToolContext& context) {
    std::optional<Hit> hit;
    if (stroke_) {
        hit = stroke_->hit;
    } else if (context.has_pointer) {
        hit = ground_at_pixel(context, context.input.mouse_position());
    }
    if (!hit || !hit->node) return cursor_.hide();
    cursor_.show(context.document.scene, context.scene_view, hit->point, usable_radius(hit->node),
                 cursor_look(context.input));
}

void GroundTool::panel(Panel& panel, Document& document) {
    if (visible_terrains(document.scene).empty()) return dim_text(panel, no_terrain_advice);
    settings_panel(panel, document);
}

std::string_view GroundTool::hint() const {
    return has_ground_ ? usage() : no_terrain_advice;
}

} // namespace keel
