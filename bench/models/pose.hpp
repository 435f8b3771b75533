#pragma once

#include "race.hpp"

#include <keel/assets/model.hpp>

#include <memory>

namespace bench {

/// Where one character is in its clips, and how much of the second it shows.
struct Gait {
    float time;
    float weight;
};

/// Characters that OGRE poses. The model's nodes are the bones, and its two clips have linear tracks of rotation and
/// then position for each, in order.
class OgreCrowd {
public:
    OgreCrowd(const keel::Model& model, const std::vector<Gait>& gaits);
    ~OgreCrowd();

    /// Moves the clips on, and brings every bone's derived pose up to date.
    void advance(float dt);
    keel::mat4 joint_matrix(size_t character, size_t joint) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

void run_pose(Session& session);

} // namespace bench
