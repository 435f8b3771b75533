#include "scene/animation/rig.hpp"

#include <keel/assets/model.hpp>

#include "assets/clip_data.hpp"

#include <algorithm>
#include <tuple>

namespace keel {
namespace {

Rig::Row row_of_channel(const Channel& channel) {
    return {channel.property, channel.node, channel.first_weight};
}

auto order_of_row(const Rig::Row& row) {
    return std::tuple(row.property != Animated::Rotation, row.property, row.node, row.first_weight);
}

vec4 value_at_rest(const Rig::Row& row, const ModelNode& node) {
    const auto& [position, rotation, scale] = node.transform;
    if (row.property == Animated::Rotation) return unit_rotation({rotation.x, rotation.y, rotation.z, rotation.w});
    if (row.property != Animated::MorphWeights) return {row.property == Animated::Position ? position : scale, 0};
    vec4 weights(0);
    for (int i = 0; i < 4 && row.first_weight + i < node.morph_weights.size(); ++i) {
        weights[i] = node.morph_weights[row.first_weight + i];
    }
    return weights;
}

} // namespace

Rig::Rig(const Model& model) : clips(model.clips) {
    std::vector<Row> all;
    for (const Clip& clip : clips) std::ranges::transform(clip.data().channels, back_inserter(all), row_of_channel);
    std::ranges::sort(all, {}, order_of_row);
    rows.assign(all.begin(), std::unique(all.begin(), all.end()));

    const auto count = [this](Animated property) {
        return static_cast<uint32_t>(std::ranges::count(rows, property, &Row::property));
    };
    rotations_end = count(Animated::Rotation);
    positions_end = rotations_end + count(Animated::Position);
    scales_end = positions_end + count(Animated::Scale);

    rest.reserve(rows.size());
    for (const Row& row : rows) rest.push_back(value_at_rest(row, model.nodes[row.node]));
    for (const Clip& clip : clips) {
        std::vector<uint32_t>& binding = bindings.emplace_back();
        binding.reserve(clip.data().channels.size());
        for (const Channel& channel : clip.data().channels) {
            const auto row = std::ranges::lower_bound(rows, order_of_row(row_of_channel(channel)), {}, order_of_row);
            binding.push_back(static_cast<uint32_t>(row - rows.begin()));
        }
    }
}

} // namespace keel
