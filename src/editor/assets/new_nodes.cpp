#include "editor/assets/new_nodes.hpp"

#include "editor/edits.hpp"
#include "editor/edits/naming.hpp"

namespace keel {

Node add_named_node(Document& document, const std::string& name, FunctionRef<Node()> make) {
    const std::string unused = unused_node_name(document.scene, name);
    const Node added = record_added(document, "Add " + unused, make().set_name(unused));
    document.selection = {added};
    return added;
}

} // namespace keel
