#include "level/nodes/node_basics.hpp"

#include "gameplay/fields/field_numbers.hpp"
#include "scene/scene_data.hpp"

#include <fmt/core.h>

#include <bit>

namespace keel {
namespace {

template <class Numbers>
Value list_of_floats(Numbers value) {
    Value::List list;
    list.reserve(numbers_of(value).size());
    for (const float* number : numbers_of(value)) list.push_back({*number});
    return {std::move(list)};
}

/// Minus zero is not zero here, so that a pose comes back bit for bit.
template <class Numbers>
bool has_same_bits(const Numbers& first, const Numbers& second) {
    using Bits = std::array<uint32_t, sizeof(Numbers) / sizeof(float)>;
    return std::bit_cast<Bits>(first) == std::bit_cast<Bits>(second);
}

struct TypedAngles : YawPitchRoll {
    void describe(Fields& fields) {
        fields("yaw", yaw);
        fields("pitch", pitch);
        fields("roll", roll);
    }
};

/// A node's basics while they are being read.
struct NodeBasics {
    std::string name;
    std::vector<std::string> tags;
    Transform pose;
    bool visible = true;
    std::optional<int> layer;
    std::optional<Color> tint;

    void describe(Fields& fields, const Member& member) {
        const std::string_view key = member.key;
        if (key == "name") fields(key, name);
        if (key == "tags") fields(key, tags);
        if (key == "position") fields(key, pose.position);
        if (key == "rotation") describe_rotation(fields, member);
        if (key == "scale") fields(key, pose.scale);
        if (key == "visible") fields(key, visible);
        if (key == "layer") fields(key, layer);
        if (key == "tint") fields(key, tint);
    }

    void describe_rotation(Fields& fields, const Member& member) {
        if (const auto* numbers = member.value.get_if<Value::List>(); numbers && numbers->size() == 3) {
            throw ValueError(member.value.offset, R"("rotation" should be a quaternion of 4 numbers, or degrees as in )"
                                                  R"({"yaw": 90, "pitch": 0, "roll": 0})");
        }
        if (member.value.get_if<Value::Object>()) {
            TypedAngles angles{};
            fields(member.key, angles);
            pose.rotation = to_rotation(angles);
        } else {
            fields(member.key, pose.rotation);
        }
        if (pose.rotation == quat(0, 0, 0, 0)) {
            throw ValueError(member.value.offset, "\"rotation\" should not be all zeros; no rotation is [0, 0, 0, 1]");
        }
    }

    /// The pose is set apart from these, all at once.
    void give(Node node, const Member& member) const {
        SceneData& data = *SceneData::of(node);
        const Slot slot = SceneData::slot_of(node);
        const std::string_view key = member.key;
        if (key == "name") node.set_name(name);
        if (key == "visible") node.set_visible(visible);
        if (key == "tint") data.tints.set(data.nodes, slot, tint);
        if (key == "tags") {
            data.tags.remove_all(slot);
            for (const std::string& tag : tags) node.add_tag(tag);
        }
        if (key == "layer") {
            if (layer && (*layer < 0 || *layer >= layer_count)) {
                throw ValueError(member.value.offset, fmt::format("\"layer\" should be from 0 to {}", layer_count - 1));
            }
            data.set_layer(slot, layer);
        }
    }
};

} // namespace

void capture_node_basics(Node node, Value::Object& state) {
    const SceneData& data = checked(node, "save");
    const Slot slot = SceneData::slot_of(node);
    if (const LabelIndex::Entry* name = data.names.first_of_node(slot)) state.push_back({"name", {name->label->first}});
    if (data.tags.first_of_node(slot)) {
        Value::List tags;
        for (std::string& tag : node.tags()) tags.push_back({std::move(tag)});
        state.push_back({"tags", {std::move(tags)}});
    }

    // As it is stored, because `local_rotation` normalises.
    const LocalPose& pose = data.nodes[slot].local;
    const LocalPose rest;
    if (!has_same_bits(pose.position, rest.position)) state.push_back({"position", list_of_floats(pose.position)});
    if (!has_same_bits(pose.rotation, rest.rotation)) state.push_back({"rotation", list_of_floats(pose.rotation)});
    if (!has_same_bits(pose.scale, rest.scale)) state.push_back({"scale", list_of_floats(pose.scale)});

    if (data.appearances[slot].hidden_itself) state.push_back({"visible", {false}});
    if (const std::optional<int> layer = data.layers.own(slot)) state.push_back({"layer", {int64_t{*layer}}});
    if (const std::optional<Color> tint = data.tints.own(slot)) state.push_back({"tint", list_of_floats(*tint)});
}

void apply_node_basics(Node node, Value::Object basics) {
    const Value object{std::move(basics)};
    const auto& members = std::get<Value::Object>(object.held);
    const LocalPose& pose = checked(node, "load").nodes[SceneData::slot_of(node)].local;
    NodeBasics read{.pose = {pose.position, pose.rotation, pose.scale}};
    apply_fields(object, [&](Fields& fields) {
        for (const Member& member : members) read.describe(fields, member);
    });
    node.set_local_transform(read.pose);
    for (const Member& member : members) read.give(node, member);
}

std::string node_in_words(std::string_view name) {
    return name.empty() ? "a node with no name" : fmt::format("the node \"{}\"", name);
}

} // namespace keel
