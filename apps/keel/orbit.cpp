#include "tours.hpp"

#include <keel/scene/animator.hpp>
#include <keel/scene/viewport.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace keel::cli {
namespace {

/// Starts with the first clip.
class ClipChooser {
public:
    explicit ClipChooser(Animator& animator) : animator_(animator) { animator_.play(chosen_); }

    void update(const Input& input) {
        constexpr float fade_seconds = 0.2f;
        constexpr float slowest = 0.125f;
        constexpr float fastest = 8;
        const size_t choices = rest_pose() + 1;
        const size_t before = chosen_;
        if (input.pressed(Key::Down)) chosen_ = (chosen_ + 1) % choices;
        if (input.pressed(Key::Up)) chosen_ = (chosen_ + choices - 1) % choices;
        if (input.pressed(Key::Right)) speed_ = std::min(speed_ * 2, fastest);
        if (input.pressed(Key::Left)) speed_ = std::max(speed_ / 2, slowest);
        paused_ = chosen_ == before && paused_ != input.pressed(Key::Space);

        if (chosen_ != rest_pose()) {
            animator_.play(chosen_, {.speed = paused_ ? 0 : speed_, .fade = fade_seconds});
        } else if (chosen_ != before) {
            animator_.stop(fade_seconds);
        }
    }

    /// Of a long list, the part around the chosen one.
    void list(std::vector<std::string>& hints) const {
        constexpr size_t most_listed = 5;
        const size_t end = std::min(std::max(chosen_ + most_listed / 2, most_listed), rest_pose() + 1);
        hints.insert(hints.end(), {fmt::format("Space: {}", paused_ ? "play" : "pause"),
                                   fmt::format("Left, Right: speed, {}x", speed_), "Up, Down: clip"});
        for (size_t choice = end - std::min(end, most_listed); choice < end; ++choice) {
            hints.push_back(fmt::format("{} {}", choice == chosen_ ? "●" : "○", describe(choice)));
        }
    }

private:
    size_t rest_pose() const { return animator_.clips().size(); }

    std::string describe(size_t choice) const {
        if (choice == rest_pose()) return "Rest pose";
        const Clip& clip = animator_.clips()[choice];
        const std::string time = choice == chosen_ ? fmt::format("{:.2f} / ", animator_.time()) : "";
        return fmt::format("{}. {}, {}{:.2f} s", choice + 1, clip.name(), time, clip.duration());
    }

    Animator& animator_;
    size_t chosen_ = 0;
    float speed_ = 1;
    bool paused_ = false;
};

/// It steers the rig itself, so that either button turns and the point that it circles can be moved.
class Orbit final : public Tour {
public:
    Orbit(App& app, const Staged& staged, const Box& bounds) : app_(app), staged_(staged) {
        const float radius = glm::length(bounds.size()) / 2;
        const Angle fov = staged.view.lens().fov;
        const float distance = radius / sin(fov / 2);
        const YawPitchRoll angles = to_yaw_pitch_roll(glm::quat_cast(mat3(staged.view.camera_matrix())));
        app.camera().lens() = {.fov = fov, .near_plane = radius / 1000, .far_plane = radius * 1000};
        rig_ = home_ = {.distance = distance,
                        .yaw = angles.yaw,
                        .pitch = angles.pitch,
                        .aim = bounds.center(),
                        .rate = 25,
                        .sensitivity = {},
                        .min_distance = radius / 20,
                        .max_distance = distance * 20,
                        .blend = 0,
                        .clearance = std::nullopt,
                        .walls = std::nullopt};
        if (Animator* animator = staged.exhibit.try_get<Animator>(); animator && !animator->clips().empty()) {
            clips_.emplace(*animator);
        }
    }

    std::vector<std::string> update() override {
        steer(app_.input());
        app_.camera().orbit(staged_.top, rig_);
        staged_.lights.set_local_rotation(YawPitchRoll{rig_.yaw, rig_.pitch});
        std::vector<std::string> hints{"Drag: turn", "Middle or Shift drag: move", "Wheel: zoom", "F: frame it"};
        if (!clips_) return hints;
        clips_->update(app_.input());
        clips_->list(hints);
        return hints;
    }

private:
    void steer(const Input& input) {
        constexpr Angle turn_a_pixel = degrees(0.3f);
        constexpr Angle steepest = degrees(89);
        constexpr float zoom_a_notch = 1.15f;
        // In the tick of a press, the motion is that which led up to it.
        const auto drags = [&](MouseButton button) { return input.held(button) && !input.pressed(button); };
        const bool drags_either = drags(MouseButton::Left) || drags(MouseButton::Right);
        const bool is_shifted = input.held(Key::LeftShift) || input.held(Key::RightShift);
        const vec2 motion = input.mouse_motion();
        const Camera camera = app_.camera();

        if (drags(MouseButton::Middle) || (drags_either && is_shifted)) {
            const float metres_a_pixel =
                2 * rig_.distance * tan(camera.lens().fov / 2) / pixel_area(camera, app_.size()).size().y;
            rig_.aim += (camera.up() * motion.y - camera.right() * motion.x) * metres_a_pixel;
        } else if (drags_either) {
            rig_.yaw -= turn_a_pixel * motion.x;
            rig_.pitch = std::clamp(rig_.pitch - turn_a_pixel * motion.y, -steepest, steepest);
        }
        rig_.distance =
            std::clamp(rig_.distance * std::pow(zoom_a_notch, -input.wheel().y), rig_.min_distance, rig_.max_distance);
        if (input.pressed(Key::F)) rig_ = home_;
    }

    App& app_;
    Staged staged_;
    OrbitOptions home_;
    OrbitOptions rig_;
    std::optional<ClipChooser> clips_;
};

} // namespace

std::unique_ptr<Tour> begin_orbit(App& app, const Staged& staged) {
    return std::make_unique<Orbit>(app, staged, staged.bounds);
}

} // namespace keel::cli
