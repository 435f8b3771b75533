#include "scene/animation/animator_state.hpp"
#include "scene/animation/deformer.hpp"
#include "scene/animation/links.hpp"
#include "scene/scene_data.hpp"

#include <unordered_map>

namespace keel {
namespace {

/// Finds the copies of a subtree's nodes.
class CopiedNodes {
public:
    CopiedNodes(const SceneData& from, std::span<const Slot> originals, const SceneData& to,
                std::span<const Slot> copies)
        : from_(from), originals_(originals), to_(to), copies_(copies) {}

    std::optional<NodeLink> copy_of(NodeLink link) {
        if (by_original_.empty()) {
            for (size_t place = 0; place < copies_.size(); ++place) by_original_[originals_[place]] = copies_[place];
        }
        const auto found = by_original_.find(link.slot);
        if (found == by_original_.end() || !link.is_live(from_.nodes)) return std::nullopt;
        return NodeLink::to(to_.nodes, found->second);
    }

private:
    const SceneData& from_;
    std::span<const Slot> originals_;
    const SceneData& to_;
    std::span<const Slot> copies_;
    std::unordered_map<Slot, Slot> by_original_;
};

} // namespace

bool has_animation(const SceneData& scene) {
    return !scene.deformers.slots().empty() || !scene.attachments.list_of(typeid(Animator)).empty();
}

void link_copied_animation(const SceneData& from, std::span<const Slot> originals, SceneData& to,
                           std::span<const Slot> copies) {
    CopiedNodes copied(from, originals, to, copies);
    for (size_t place = 0; place < copies.size(); ++place) {
        if (from.deformers.deforms(originals[place])) {
            const Deformer& original = *from.deformers.find(originals[place]);
            Skin skin = original.skin;
            for (NodeLink& link : skin.links) link = copied.copy_of(link).value_or(&from == &to ? link : NodeLink());
            to.deformers.find(copies[place])->weights = original.weights;
            to.deformers.set_skin(copies[place], std::move(skin));
        }
        const Node copy = to.handle(copies[place]);
        const Animator* const animator = copy.try_get<Animator>();
        if (!animator || SceneData::of(animator->state().owner) != &from) continue;
        animator->state().owner = copy;
        for (NodeLink& link : animator->state().links) link = copied.copy_of(link).value_or(NodeLink());
    }
}

} // namespace keel
