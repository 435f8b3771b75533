#pragma once

#include "editor/document.hpp"

namespace keel {

/// Has `make` add a subtree, then names it distinctly, records it as one step and selects it.
Node add_named_node(Document& document, const std::string& name, FunctionRef<Node()> make);

} // namespace keel
