#include "assets/gltf/instances.hpp"

#include "assets/gltf/accessor.hpp"
#include "assets/gltf/hierarchy.hpp"
#include "core/fail.hpp"

#include <algorithm>

namespace keel::gltf {
namespace {

Json instance_attributes(const Document& document, int node) {
    return document.nodes[node].extension("EXT_mesh_gpu_instancing")["attributes"];
}

template <class Value>
std::vector<Value> read_instance_values(const Document& document, const Json& attribute, size_t count, Value fallback) {
    if (!attribute) return std::vector(count, fallback);
    const Accessor accessor(document, attribute.index(document.accessors), "instances",
                            {Value::length() == 3 ? "VEC3" : "VEC4"});
    if (accessor.count() != count) {
        fail("{} has {} elements for {} instances", attribute.place(), accessor.count(), count);
    }
    std::vector<Value> values = accessor.read<Value>();
    if (!std::ranges::all_of(values, [](Value value) { return is_finite(value); })) {
        fail("{} has a value that is not finite", attribute.place());
    }
    return values;
}

} // namespace

size_t count_instances(const Document& document, int node) {
    size_t count = 0;
    for (const auto& [name, accessor] : instance_attributes(document, node).members()) {
        count = std::max(count, document.layouts[accessor.index(document.accessors)].count);
    }
    return count;
}

std::vector<Transform> read_instances(const Document& document, int node) {
    const size_t count = count_instances(document, node);
    const Json attributes = instance_attributes(document, node);
    const std::vector<vec3> positions = read_instance_values(document, attributes["TRANSLATION"], count, vec3(0));
    const std::vector<vec4> rotations = read_instance_values(document, attributes["ROTATION"], count, vec4(0, 0, 0, 1));
    const std::vector<vec3> scales = read_instance_values(document, attributes["SCALE"], count, vec3(1));

    std::vector<Transform> poses(count);
    for (size_t i = 0; i < count; ++i) {
        const std::optional<quat> rotation = unit_rotation(rotations[i]);
        if (!rotation) fail("the rotation of instance {} of nodes[{}] is all zeros, which is no rotation", i, node);
        poses[i] = {positions[i], *rotation, scales[i]};
    }
    return poses;
}

} // namespace keel::gltf
