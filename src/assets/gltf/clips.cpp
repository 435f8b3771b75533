#include "assets/gltf/clips.hpp"

#include "assets/gltf/accessor.hpp"
#include "core/fail.hpp"

namespace keel::gltf {
namespace {

/// Nothing for the paths that extensions add.
std::optional<Animated> to_property(std::string_view path) {
    if (path == "translation") return Animated::Position;
    if (path == "rotation") return Animated::Rotation;
    if (path == "scale") return Animated::Scale;
    if (path == "weights") return Animated::MorphWeights;
    return std::nullopt;
}

Interpolation to_interpolation(const Json& value) {
    const std::string_view name = value.text("LINEAR");
    if (name == "LINEAR") return Interpolation::Linear;
    if (name == "STEP") return Interpolation::Step;
    if (name == "CUBICSPLINE") return Interpolation::CubicSpline;
    fail("{} is the unknown interpolation \"{}\"", value.place(), name);
}

std::string_view accessor_type_of(Animated property) {
    if (property == Animated::MorphWeights) return "SCALAR";
    return property == Animated::Rotation ? "VEC4" : "VEC3";
}

struct ClipReader {
    Clip read_clip(const Json& animation) const {
        const JsonList samplers(animation, "samplers");
        std::vector<Track> tracks;
        for (const Json& channel : animation["channels"].items()) add_tracks(channel, samplers, tracks);
        try {
            return {name_of(animation), std::move(tracks)};
        } catch (const Error& error) {
            fail("{}: {}", animation.place(), error.what());
        }
    }

    void add_tracks(const Json& channel, const JsonList& samplers, std::vector<Track>& tracks) const {
        const Json& sampler = samplers[channel["sampler"].required().index(samplers)];
        const int node = channel["target"]["node"].index(document.nodes);
        const std::optional<Animated> property = to_property(channel["target"]["path"].text());
        if (!property || node < 0 || layout[node].node == PlacedNode::left_out) return;

        const PlacedNode& placed = layout[node];
        if (property != Animated::MorphWeights) {
            tracks.push_back(read_track(sampler, placed.node, *property, 1));
            return;
        }
        budget.spend(placed.holder_count, sampler, "keys");
        for (uint32_t holder = placed.first_holder; holder < placed.first_holder + placed.holder_count; ++holder) {
            const Mesh& mesh = nodes[holder].mesh;
            const size_t targets = mesh ? mesh.data()->morph_targets.size() : 0;
            if (targets > 0) tracks.push_back(read_track(sampler, holder, *property, targets));
        }
    }

    Track read_track(const Json& sampler, uint32_t node, Animated property, size_t outputs_per_value) const {
        Track track{.node = node, .property = property, .interpolation = to_interpolation(sampler["interpolation"])};
        const int input = sampler["input"].required().index(document.accessors);
        const int output = sampler["output"].required().index(document.accessors);
        const size_t keys = document.layouts[input].count;
        const size_t outputs = document.layouts[output].count;
        const size_t needed = keys * outputs_per_value * (track.interpolation == Interpolation::CubicSpline ? 3 : 1);
        if (outputs != needed)
            fail("{} has {} outputs, but its {} keys need {}", sampler.place(), outputs, keys, needed);
        budget.spend(outputs, sampler, "keys");

        track.times = Accessor(document, input, "times", {"SCALAR"}).read_flat();
        track.values = Accessor(document, output, "what it animates", {accessor_type_of(property)}).read_flat();
        turn.apply(track);
        return track;
    }

    const Document& document;
    const Layout& layout;
    const std::vector<ModelNode>& nodes;
    const AxisTurn& turn;
    ElementBudget& budget;
};

} // namespace

std::vector<Clip> read_clips(const Document& document, const Layout& layout, const std::vector<ModelNode>& nodes,
                             const AxisTurn& turn, ElementBudget& budget) {
    const ClipReader reader{document, layout, nodes, turn, budget};
    std::vector<Clip> clips;
    for (const Json& animation : document.root["animations"].items()) clips.push_back(reader.read_clip(animation));
    return clips;
}

} // namespace keel::gltf
