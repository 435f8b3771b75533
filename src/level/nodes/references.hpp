#pragma once

#include "gameplay/fields/value.hpp"

// Among fields, an object whose one member is text under "node" is a reference. A user's struct of that very shape
// is written with a '$' before its key.
namespace keel {

/// Visits each node that the value holds, at any depth.
void each_referred_node(const Value& value, FunctionRef<void(Node)> visit);

/// Replaces each node with {"node": id}, or with null where `id_of` gives null, and marks what only looks like a
/// reference. Resources are left for `ResourceWriter::refer`.
void refer_to_nodes(Value& value, FunctionRef<const std::string*(Node)> id_of);

/// The reverse, after `ResourceReader::resolve`. `node_of` is given the id, as text.
void resolve_nodes(Value& value, FunctionRef<Node(const Value&)> node_of);

} // namespace keel
