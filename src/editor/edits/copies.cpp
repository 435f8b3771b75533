// Edits that copy subtrees.
#include "editor/edits.hpp"

#include "core/fail.hpp"
#include "editor/edits/naming.hpp"
#include "editor/edits/selection.hpp"
#include "editor/edits/structure.hpp"
#include "inspector/subtree_marks.hpp"
#include "level/scene_copy.hpp"

namespace keel {
namespace {

void name_copies_apart(const Scene& scene, std::span<const Node> copies) {
    std::vector<std::string> names(copies.size());
    std::ranges::transform(copies, names.begin(), &Node::name);
    NameNumbers numbers(scene, names);
    for (size_t i = 0; i < copies.size(); ++i) {
        if (!names[i].empty()) copies[i].set_name(numbers.next(names[i]));
    }
}

std::vector<Node> duplicate_within(Scene& scene, std::span<const Node> originals) {
    std::vector<Node> parents(originals.size());
    std::ranges::transform(originals, parents.begin(), &Node::parent);
    std::vector<Node> copies = copy_subtrees(originals, scene, parents);
    for (size_t i = 0; i < copies.size(); ++i) copies[i].place_before(originals[i].next_sibling());
    name_copies_apart(scene, copies);
    return copies;
}

} // namespace

void duplicate_nodes(Document& document, std::span<const Node> nodes) {
    std::vector<Node> originals = topmost_of(nodes_in_level(nodes));
    if (originals.empty()) return;
    const auto prototypes = std::stable_partition(originals.begin(), originals.end(),
                                                  [&](Node node) { return &node.scene() == &document.scene; });

    const HistoryStep step(document.history, "Duplicate");
    const auto copies = std::make_shared<std::vector<Node>>();
    for (const std::span<const Node> of_one_scene :
         {std::span(originals.begin(), prototypes), std::span(prototypes, originals.end())}) {
        if (of_one_scene.empty()) continue;
        const std::vector<Node> made = duplicate_within(of_one_scene.front().scene(), of_one_scene);
        record_additions(document, made);
        copies->insert(copies->end(), made.begin(), made.end());
    }
    const auto select = [&document, copies] { document.selection = *copies; };
    select();
    document.history.record({}, {.undo = [] {}, .redo = select, .bytes = copies->size() * sizeof(Node)});
}

void make_prototype(Document& document, Node node) {
    if (!is_in_level(node)) fail("Make prototype: the node is not in the level");
    if (node.name().empty()) fail("Make prototype: give the node a name first, for `spawn` to find it by");
    Scene& prototypes = document.scene.prototypes();
    std::vector<Node> replaced = prototypes.find_all(node.name());
    std::erase_if(replaced, [](Node namesake) { return namesake.parent() || !is_in_level(namesake); });

    const Node top;
    const Node copy = copy_subtrees({&node, 1}, prototypes, {&top, 1}).front().set_local_position(vec3(0)).teleport();
    if (!replaced.empty()) copy.place_before(replaced.front());
    const HistoryStep step(document.history, "Make prototype");
    record_additions(document, {&copy, 1});
    record_deletions(document, replaced);
}

} // namespace keel
