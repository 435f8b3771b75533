#pragma once

#include "gameplay/fields/value.hpp"

namespace keel {

/// How a part of a placed model differs from the same part as its file has it.
struct PartChanges {
    /// The keys of `basic_node_keys`, "mesh" and "material" with their handles, and null for each removed component.
    Value::Object own{};
    Value::Object components{};
    /// Any "material_changes", which leave the model's textures in the model's file.
    Value::Object late{};
    /// The components that the model gives the part.
    std::vector<std::string> given{};
};

/// `always` are keys that count as changed whatever they hold. `components` are the part's.
PartChanges capture_part_changes(Node part, Node base, Value::Object components, std::span<const std::string> always);

} // namespace keel
