#include "level/nodes/references.hpp"

#include "level/reference_shape.hpp"
#include "level/text/raw_bytes.hpp"

namespace keel {
namespace {

/// Text that is not UTF-8 is written in the same shape, so what looks like that is marked too.
Member* node_like_member(Value& value) {
    return member_like_reference(value, {"node", raw_bytes_key});
}

} // namespace

void each_referred_node(const Value& value, FunctionRef<void(Node)> visit) {
    if (const Node* node = value.get_if<Node>()) visit(*node);
    each_value_inside(value, [&](const Value& inner) { each_referred_node(inner, visit); });
}

void refer_to_nodes(Value& value, FunctionRef<const std::string*(Node)> id_of) {
    if (const Node* node = value.get_if<Node>()) {
        const std::string* const id = id_of(*node);
        value = id ? Value{Value::Object{{"node", {*id}}}} : Value();
    } else if (Member* alike = node_like_member(value)) {
        alike->key = not_a_reference + alike->key;
    } else {
        each_value_inside(value, [&](Value& inner) { refer_to_nodes(inner, id_of); });
    }
}

void resolve_nodes(Value& value, FunctionRef<Node(const Value&)> node_of) {
    Member* const member = node_like_member(value);
    if (!member) {
        each_value_inside(value, [&](Value& inner) { resolve_nodes(inner, node_of); });
    } else if (member->key == "node") {
        value.held = node_of(member->value);
    } else if (member->key.starts_with(not_a_reference)) {
        member->key.erase(0, 1);
    }
}

} // namespace keel
