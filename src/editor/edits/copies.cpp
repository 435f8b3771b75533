// Edits that copy subtrees.
#include "editor/edits.hpp"

#include "core/fail.hpp"
#include "editor/edits/selection.hpp"
#include "editor/edits/structure.hpp"
#include "inspector/subtree_marks.hpp"
#include "level/scene_copy.hpp"

#include <charconv>
#include <map>
#include <unordered_map>

namespace keel {
namespace {

struct NumberedName {
    std::string stem;
    uint64_t number = 1;
};

/// "Tree 12" is the twelfth "Tree", and "Tree" the first.
NumberedName split_off_number(const std::string& name) {
    const size_t space = name.rfind(' ');
    if (space == std::string::npos) return {name};
    uint32_t number = 0;
    const char* const end = name.data() + name.size();
    const auto read = std::from_chars(name.data() + space + 1, end, number);
    if (read.ec != std::errc() || read.ptr != end) return {name};
    return {name.substr(0, space), number};
}

/// Numbers each copy past the highest of its siblings that have the same stem.
void name_copies_apart(Scene& scene, std::span<const Node> copies) {
    using HighestNumbers = std::unordered_map<std::string, uint64_t>;
    std::map<uint64_t, HighestNumbers> by_parent;
    for (const Node copy : copies) {
        if (copy.name().empty()) continue;
        const Node parent = copy.parent();
        const auto [entry, is_new] = by_parent.try_emplace(parent.id());
        HighestNumbers& highest = entry->second;
        if (is_new) {
            for (const Node sibling : parent ? parent.children() : scene.top_nodes()) {
                const auto [stem, number] = split_off_number(sibling.name());
                highest[stem] = std::max(highest[stem], number);
            }
        }
        const std::string stem = split_off_number(copy.name()).stem;
        copy.set_name(stem + ' ' + std::to_string(++highest[stem]));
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
