#include "models/pose.hpp"

#include <keel/math/random.hpp>
#include <keel/scene/animator.hpp>
#include <keel/scene/scene.hpp>

#include <fmt/core.h>

#include <stdexcept>

namespace bench {
namespace {

constexpr const char* pose_row = "models/pose";
constexpr size_t crowd_size = 1000;
constexpr uint32_t joint_count = 40;
constexpr uint32_t joints_per_limb = 6;
constexpr int keys_per_second = 30;
constexpr float pose_tick = 1.0f / 60;

keel::vec3 any_offset(keel::Random& random, float most) {
    return {random.range(-most, most), random.range(-most, most), random.range(-most, most)};
}

/// A second long, in which every joint swings and slides.
keel::Clip swinging_clip(const char* name, const keel::Model& model, keel::Random& random) {
    std::vector<keel::Track> tracks;
    for (uint32_t joint = 0; joint < joint_count; ++joint) {
        keel::Track turns{joint, keel::Animated::Rotation};
        keel::Track places{joint, keel::Animated::Position};
        const keel::vec3 swing = any_offset(random, 0.2f);
        const keel::vec3 slide = any_offset(random, 0.05f);
        const float phase = random.angle().radians();
        for (int key = 0; key <= keys_per_second; ++key) {
            const float time = static_cast<float>(key) / keys_per_second;
            const float wave = std::sin(phase + keel::degrees(360 * time).radians());
            const keel::quat turn(swing * wave);
            const keel::vec3 place = model.nodes[joint].transform.position + slide * wave;
            turns.times.push_back(time);
            turns.values.insert(turns.values.end(), {turn.x, turn.y, turn.z, turn.w});
            places.values.insert(places.values.end(), {place.x, place.y, place.z});
        }
        places.times = turns.times;
        tracks.insert(tracks.end(), {turns, places});
    }
    return {name, tracks};
}

/// A spine of four joints with six limbs.
keel::Model limbed_figure(keel::Random& random) {
    constexpr uint32_t spine = 4;
    keel::Model model;
    for (uint32_t joint = 0; joint < joint_count; ++joint) {
        keel::ModelNode& node = model.nodes.emplace_back();
        node.name = std::to_string(joint);
        node.transform.position = any_offset(random, 0.2f);
        const bool starts_limb = joint >= spine && (joint - spine) % joints_per_limb == 0;
        if (joint > 0) node.parent = starts_limb ? joint / joints_per_limb % spine : joint - 1;
    }
    model.clips = {swinging_clip("walk", model, random), swinging_clip("run", model, random)};
    return model;
}

/// OGRE blends by turning a share of one clip and then a share of the other, which is near a spherical mean but is not
/// one. So characters that show a single clip must agree closely, and the rest roughly.
void check_poses_agree(const keel::Scene& scene, const OgreCrowd& ogre, const std::vector<Gait>& gaits) {
    for (size_t joint = 0; joint < joint_count; ++joint) {
        const std::vector<keel::Node> nodes = scene.find_all(std::to_string(joint));
        for (size_t character = 0; character < crowd_size; ++character) {
            const keel::mat4 error = nodes[character].world_matrix() - ogre.joint_matrix(character, joint);
            const float allowed = gaits[character].weight == 0 || gaits[character].weight == 1 ? 1e-3f : 0.05f;
            for (int column = 0; column < 4; ++column) {
                if (glm::length(error[column]) <= allowed) continue;
                throw std::runtime_error(fmt::format("{}: joint {} of character {} differs by {}", pose_row, joint,
                                                     character, glm::length(error[column])));
            }
        }
    }
}

} // namespace

void run_pose(Session& session) {
    if (!session.wants(pose_row)) return;
    keel::Random random(session.seed());
    const keel::Model model = limbed_figure(random);
    keel::Scene scene;
    std::vector<Gait> gaits;
    for (size_t character = 0; character < crowd_size; ++character) {
        const float weight = character < 2 ? static_cast<float>(character) : random.range(0.05f, 0.95f);
        gaits.push_back({random.range(0.0f, 1.0f), weight});
        keel::Animator& animator = scene.add(model).get<keel::Animator>();
        animator.blend("walk", "run", weight);
        animator.seek(gaits.back().time);
    }
    OgreCrowd crowd(model, gaits);

    const Runner ours{"keel", [&] {
                          keel::advance_animations(scene, pose_tick);
                          scene.begin_tick();
                      }};
    const Runner ogre{"ogre", [&] { crowd.advance(pose_tick); }};
    for (int tick = 0; tick < 5; ++tick) {
        ours.step();
        ogre.step();
    }
    check_poses_agree(scene, crowd, gaits);
    session.race(pose_row, ours, {ogre});
}

} // namespace bench
