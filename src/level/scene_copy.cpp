#include "level/scene_copy.hpp"

#include "core/fail.hpp"
#include "level/node_copier.hpp"

namespace keel {
namespace {

std::vector<Node> copy_lasting_nodes(NodeCopier& copier, const Scene& from, Scene& to) {
    std::vector<Node> tops = from.top_nodes();
    std::erase_if(tops, [](Node top) { return top.try_get<Transient>() != nullptr; });
    return copier.copy(tops, to, std::vector<Node>(tops.size()));
}

void destroy_replaced_prototypes(std::span<const Node> old_ones, std::span<const Node> new_ones) {
    std::set<std::string> names;
    for (const Node prototype : new_ones) names.insert(prototype.name());
    for (const Node prototype : old_ones) {
        if (!prototype.name().empty() && names.contains(prototype.name())) prototype.destroy();
    }
}

} // namespace

std::vector<Node> copy_level(const Scene& from, Scene& to) {
    if (&from == &to) fail("copy_level: the two scenes are the same");
    NodeCopier copier(NodeCopier::Purpose::Level);
    std::vector<Node> old_prototypes;
    std::vector<Node> new_prototypes;
    if (const Scene* const prototypes = from.data().prototypes.get()) {
        old_prototypes = to.prototypes().top_nodes();
        new_prototypes = copy_lasting_nodes(copier, *prototypes, to.prototypes());
    }
    std::vector<Node> tops = copy_lasting_nodes(copier, from, to);
    copier.finish();
    destroy_replaced_prototypes(old_prototypes, new_prototypes);
    to.environment() = from.environment();
    return tops;
}

std::vector<Node> copy_subtrees(std::span<const Node> originals, Scene& to, std::span<const Node> parents) {
    if (originals.size() != parents.size()) fail("copy_subtrees: each original needs one parent");
    for (const Node original : originals) {
        if (&original.scene() != &originals.front().scene()) fail("copy_subtrees: the originals are of two scenes");
    }
    for (const Node parent : parents) {
        if (parent != Node() && &parent.scene() != &to) fail("copy_subtrees: a parent is in another scene");
    }
    NodeCopier copier(NodeCopier::Purpose::Duplicate);
    std::vector<Node> copies = copier.copy(originals, to, parents);
    copier.finish();
    return copies;
}

} // namespace keel
