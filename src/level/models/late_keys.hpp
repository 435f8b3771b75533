#pragma once

#include "gameplay/fields/value.hpp"
#include "level/level_store.hpp"
#include "scene/animation/rig.hpp"
#include "scene/animation/skin.hpp"

#include <map>

namespace keel {

/// Applies the `late_node_keys`. What a node has nothing to apply to goes into its KeptKeys.
class LateKeyReader {
public:
    explicit LateKeyReader(const LevelReader& files) : files_(files) {}

    /// The member's references are handles. Returns false if it was kept. Throws ValueError.
    bool apply(Node node, const Member& member);

private:
    bool apply_skin(Node node, const Member& member);
    bool apply_clips(Node node, const Member& member);

    const LevelReader& files_;
    std::map<std::string, std::shared_ptr<const Skin::Shape>> skins_;
    std::map<std::pair<std::string, size_t>, std::shared_ptr<const Rig>> rigs_;
};

} // namespace keel
