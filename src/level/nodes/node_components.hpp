#pragma once

#include "gameplay/fields/value.hpp"

namespace keel {

/// The node's built-in components by their keys, and then "behaviours", with those that this program does not know
/// last. Handles are still handles. Throws for an attachment whose type has not been declared, and for a
/// built-in value that would not load, which it finds by giving that value to `stand_in`, a node of no other use.
Value::Object capture_node_components(Node node, Node stand_in);

} // namespace keel
