#pragma once

#include <keel/scene/node.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace keel {

/// Answers whether nodes, of any scenes, lie in marked subtrees. It remembers each climb, so that asking of every node
/// of a deep chain takes linear time. Mark first, then ask, and change no scene in between.
class SubtreeMarks {
public:
    /// Returns whether it was not marked before.
    bool mark(Node top);
    /// Whether it or a node above it is marked. False for no node.
    bool covers(Node node);

private:
    enum class Mark : uint8_t { Unknown, Inside, Outside };
    struct SceneMarks {
        const SceneData* scene;
        std::vector<Mark> by_slot;
    };

    std::vector<Mark>& marks_of(Node node);

    std::vector<SceneMarks> scenes_;
};

/// Those of the nodes that exist and are not under another of them, each once, in the order given.
std::vector<Node> topmost_of(std::span<const Node> nodes);

} // namespace keel
