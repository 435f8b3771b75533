#pragma once

#include "core/fail.hpp"
#include "gameplay/fields/value.hpp"

namespace keel {

/// What every node has, as a level file names it.
inline constexpr std::array<std::string_view, 8> basic_node_keys{"name",  "tags",    "position", "rotation",
                                                                 "scale", "visible", "layer",    "tint"};

/// Appends those that are not at their defaults. Visibility, layer and tint are the node's own, not what it inherits.
void capture_node_basics(Node node, Value::Object& state);

/// Sets those that `basics` has, and leaves the rest. A null layer or tint follows the parent. Throws ValueError.
void apply_node_basics(Node node, Value::Object basics);

/// `the node "ship"`, or `a node with no name`, for messages.
std::string node_in_words(std::string_view name);

/// Runs `work`, and names the node in any error of Keel's.
template <class Work>
void while_saving(Node node, const Work& work) {
    try {
        work();
    } catch (const Error& error) {
        fail("{}: {}", node_in_words(node.name()), error.what());
    }
}

/// Runs `work`, and gives any error of Keel's that has no place in the file this one.
template <class Work>
void at_offset(uint32_t offset, const Work& work) {
    try {
        work();
    } catch (const ValueError&) {
        throw;
    } catch (const Error& error) {
        throw ValueError(offset, error.what());
    }
}

} // namespace keel
