#pragma once

#include <keel/scene/scene.hpp>

#include <span>
#include <unordered_set>

namespace keel {

class View;

/// A box in some space, and the matrix from there to the world.
struct ShownExtent {
    Box box{};
    mat4 matrix{1};

    Box in_world() const { return box.transformed(matrix); }
};

/// `index` is from 0 to 7.
inline vec3 corner_of(const Box& box, int index) {
    return glm::mix(box.min, box.max, glm::bvec3(index & 1, index & 2, index & 4));
}

/// Around the node's own mesh, terrain, sprite or water. Empty for one with none, and for water with no end.
/// With a view, a sprite is where that sees it.
ShownExtent own_extent(Node node, const View* view = nullptr);
/// The same, but around a mesh that deforms it may be looser, since no vertex is posed.
ShownExtent quick_extent(Node node, const View* view = nullptr);
/// Around all that the subtree shows, along the node's own axes.
ShownExtent subtree_extent(Node top, const View* view = nullptr);
/// The same along the world's axes.
Box shown_bounds(Node top);

/// Visits `top`, and the nodes under it that are neither hidden nor Transient, parents first.
void each_shown_node(Node top, FunctionRef<void(Node)> visit);
/// The same for the whole level.
void each_shown_node(const Scene& scene, FunctionRef<void(Node)> visit);

/// Some nodes, and all that is under them.
class Subtrees {
public:
    explicit Subtrees(std::span<const Node> tops = {});

    /// The top that the node is, or is under. No node if there is none.
    Node top_of(Node node) const;

private:
    std::unordered_set<uint64_t> tops_;
};

} // namespace keel
