#pragma once

#include "editor/document.hpp"

// Parts of steps. Each takes subtrees of the level of which none is inside another, and needs an open step.
namespace keel {

/// Records subtrees that have just been made.
void record_additions(Document& document, std::span<const Node> added);
/// Deletes the subtrees, and takes them out of the selection.
void record_deletions(Document& document, std::span<const Node> tops);

} // namespace keel
