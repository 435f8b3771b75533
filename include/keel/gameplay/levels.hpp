#pragma once

#include <keel/scene/scene.hpp>

#include <functional>
#include <map>

namespace keel {

/// Attach this to a node, and it outlives a change of level, with its subtree.
struct Persistent {};

/// Named ways to fill a scene, of which one at a time is in it.
class Levels {
public:
    /// `build` is called each time that the level is entered. A second level of one name replaces the first.
    void add(std::string name, std::function<void(Scene&)> build);

    /// Asks for a level, or for the current one afresh. Nothing changes until `apply`, so it is safe from anywhere.
    /// Throws if there is no such level.
    void switch_to(std::string_view name);
    /// Takes back a `switch_to` that has not been applied.
    void cancel_switch() { requested_.reset(); }
    /// Empty before the first.
    const std::string& current() const { return current_; }

    /// If a level was asked for: destroys every node that is not persistent, resets the environment and builds it.
    /// Prototypes stay. Returns whether it did. `App` calls it before each tick.
    bool apply(Scene& scene);

private:
    std::map<std::string, std::function<void(Scene&)>, std::less<>> builders_;
    std::string current_;
    std::optional<std::string> requested_;
};

} // namespace keel
