#pragma once

#include <keel/scene/query.hpp>

#include "core/fail.hpp"
#include "scene/scene_data.hpp"

#include <array>

namespace keel {

/// Which nodes a query sees, by its layers and what it ignores.
class QueryFilter {
public:
    /// Sees all that is visible.
    explicit QueryFilter(const SceneData& scene) : scene_(scene), layers_(all_layers) {}
    /// Throws, naming `call`, if the ignored node is another scene's. One that has been destroyed hides nothing.
    QueryFilter(const SceneData& scene, const Query& query, const char* call) : scene_(scene), layers_(query.layers) {
        ignore(query.ignore, call);
    }

    /// Leaves out a subtree. There is room for two besides the query's own.
    void ignore(const Node& top, const char* call) {
        if (!SceneData::is_live(top)) return;
        if (SceneData::of(top) != &scene_) fail("{}: the node is in another scene", call);
        ignored_.at(ignored_count_++) = SceneData::slot_of(top);
    }

    LayerMask layers() const { return layers_; }

    /// All that is left to ask of an item that the tree gave for `layers()`.
    bool ignores(Slot slot) const {
        for (size_t index = 0; index < ignored_count_; ++index) {
            if (scene_.nodes.is_within(slot, ignored_[index])) return true;
        }
        return false;
    }

    /// Whether the node is visible, in one of the layers and not ignored.
    bool accepts(Slot slot) const {
        return !scene_.appearances[slot].hidden && (layers_ >> scene_.layers.of(slot) & 1) != 0 && !ignores(slot);
    }

private:
    const SceneData& scene_;
    LayerMask layers_;
    std::array<Slot, 3> ignored_{};
    size_t ignored_count_ = 0;
};

} // namespace keel
