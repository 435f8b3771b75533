#pragma once

#include "level/text/json_tokens.hpp"

#include <map>

namespace keel {

/// A short cut for most of a large level: nodes that have only a name, a pose, and a mesh and material that an earlier
/// node had. It judges nothing; whatever is unusual or wrong is left to `NodeReader`.
class PlainNodes {
public:
    explicit PlainNodes(const JsonTokens& json) : json_(json) {}

    /// Returns whether the object is such a node, which is then made at the top of the scene.
    bool try_make(Scene& scene, JsonTokens::Index object, Node& made);
    /// Is shown the node that was made for the object that `try_make` has just refused.
    void learn_look(Node node);

private:
    /// Of a mesh and a material.
    using LookNames = std::array<std::optional<std::string_view>, 2>;
    struct Plain;

    bool read_member(JsonTokens::Index key, Plain& plain) const;

    const JsonTokens& json_;
    /// A node that has each look.
    std::map<LookNames, Node> examples_;
    /// Of a node that was refused only because its look was new.
    std::optional<LookNames> wanted_;
};

} // namespace keel
