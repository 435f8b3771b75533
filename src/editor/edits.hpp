#pragma once

#include "editor/document.hpp"

// Every change to a document goes through here, and so into its history. Each call is one step, unless a step is open.
// One that throws changes nothing. The nodes may be the scene's or its prototypes'.
// A deleted node lives on, hidden under a Transient one, so that handles to it are good again after an undo.
namespace keel {

/// Whether the node exists, and is neither deleted nor one of the editor's own.
bool is_in_level(Node node);
/// Those of the selection that are in the level.
std::vector<Node> selected_nodes(const Document& document);
/// The same, without those that are under another of them.
std::vector<Node> selected_tops(const Document& document);
/// The last of `selected_nodes`, or no node.
Node active_node(const Document& document);

/// Runs `change`, and records what it did to these nodes: their names, tags, visibility, layers, tints, poses, meshes,
/// materials, terrain looks, playing clips, and components, added and removed ones too. Returns whether there was any
/// difference. It is cheap enough to wrap a panel in every frame, and a drag's many calls in one step keep two states.
bool edit_nodes(Document& document, std::string label, std::span<const Node> nodes, FunctionRef<void()> change);
/// The same for poses and the points of routes alone, which is quicker.
bool edit_poses(Document& document, std::string label, std::span<const Node> nodes, FunctionRef<void()> change);
bool edit_environment(Document& document, FunctionRef<void(Environment&)> change);

/// Records a subtree that has just been made.
Node record_added(Document& document, std::string label, Node added);

void delete_nodes(Document& document, std::span<const Node> nodes);
/// Each copy comes just after its original, and they become the selection. A copy of "Tree" is "Tree 2".
void duplicate_nodes(Document& document, std::span<const Node> nodes);
/// Keeps world poses. They go just before `before`, a child of `parent`, or last if that is no node, in the order
/// given. One that is under another of them stays there. Throws if `parent` is among them or under one.
void reparent_nodes(Document& document, std::span<const Node> nodes, Node parent, Node before = {});
/// Copies the node into the prototypes, at the origin, in place of any of the same name. Throws if it has no name.
void make_prototype(Document& document, Node node);

/// Call it just after `Terrain::end_stroke` or `dab` has left a step in the terrain's own history, once for
/// each. The step moves to the document's history, so `Terrain::can_undo` is true only of a stroke not yet recorded.
/// Returns false for a stroke over the terrain's own undo limit: neither it nor anything before it can be undone.
bool record_terrain_stroke(Document& document, std::string label, Node ground);

} // namespace keel
