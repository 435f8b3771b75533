#include "editor/assets/new_nodes.hpp"

#include <keel/core/to_text.hpp>

#include "editor/edits.hpp"

#include <algorithm>

namespace keel {

std::string unused_node_name(const Scene& scene, const std::string& name) {
    std::string tried = name;
    for (int number = 2; std::ranges::any_of(scene.find_all(tried), is_in_level); ++number) {
        tried = to_text(name, ' ', number);
    }
    return tried;
}

Node add_named_node(Document& document, const std::string& name, FunctionRef<Node()> make) {
    const std::string unused = unused_node_name(document.scene, name);
    const Node added = record_added(document, "Add " + unused, make().set_name(unused));
    document.selection = {added};
    return added;
}

} // namespace keel
