#pragma once

#include <keel/scene/node.hpp>

// A query names the node that has the mesh, which is often one part of a game's object. These lead from the part to the
// object. Each gives no node if there is none, or if the part has been destroyed.
namespace keel {

/// The node itself or its nearest ancestor that has the tag.
inline Node owner_tagged(Node part, std::string_view tag) {
    while (part && !part.has_tag(tag)) part = part.parent();
    return part ? part : Node();
}

/// The node itself or its nearest ancestor that has a T attached.
template <class T>
Node owner_with(Node part) {
    while (part && !part.try_get<T>()) part = part.parent();
    return part ? part : Node();
}

} // namespace keel
