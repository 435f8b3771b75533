#include <keel/gameplay/levels.hpp>

#include "core/fail.hpp"
#include "gameplay/clearing.hpp"

#include <utility>

namespace keel {
namespace {

bool has_persistent_ancestor(Node node) {
    for (Node above = node.parent(); above; above = above.parent()) {
        if (above.try_get<Persistent>()) return true;
    }
    return false;
}

void clear_level(Scene& scene) {
    scene.each<Persistent>([](Node node, const Persistent&) {
        const Node parent = node.parent();
        if (parent && !has_persistent_ancestor(node)) node.set_parent({});
    });
    clear_scene_but(scene, [](Node node) { return node.try_get<Persistent>() != nullptr; });
    scene.environment() = {};
}

} // namespace

void Levels::add(std::string name, std::function<void(Scene&)> build) {
    if (!build) fail("Levels::add: the level \"{}\" has no function to build it", name);
    builders_.insert_or_assign(std::move(name), std::move(build));
}

void Levels::switch_to(std::string_view name) {
    if (!builders_.contains(name)) fail("Levels::switch_to: there is no level called \"{}\"", name);
    requested_ = name;
}

bool Levels::apply(Scene& scene) {
    if (!requested_) return false;
    std::string name = *requested_;
    clear_level(scene);
    // Cleared only now, so that the old level's hooks cannot ask for another, as a dying player's would.
    requested_.reset();
    current_ = std::move(name);
    // A copy, because a level may replace its own builder.
    const std::function<void(Scene&)> build = builders_.at(current_);
    build(scene);
    return true;
}

} // namespace keel
