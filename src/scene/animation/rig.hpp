#pragma once

#include <keel/assets/clip.hpp>
#include <keel/math/types.hpp>

#include <vector>

namespace keel {

struct Model;

/// A value for each row of a rig.
using RigPose = std::vector<vec4>;

/// All that a model's clips animate, as rows of four numbers. Copies of the model's nodes share it.
struct Rig {
    struct Row {
        Animated property = Animated::Position;
        uint32_t node = 0;
        uint32_t first_weight = 0;

        bool operator==(const Row&) const = default;
    };

    explicit Rig(const Model& model);

    std::vector<Clip> clips;
    /// Rotations, positions, scales and then morph weights. Each kind ends where the next member says.
    std::vector<Row> rows;
    uint32_t rotations_end = 0;
    uint32_t positions_end = 0;
    uint32_t scales_end = 0;
    RigPose rest;
    /// For each clip, the row of each of its channels.
    std::vector<std::vector<uint32_t>> bindings;
};

} // namespace keel
