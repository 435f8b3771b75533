#include "level/nodes/references.hpp"

namespace keel {
namespace {

/// The one member of {"node": text} or {"$bytes": text}, after any number of '$'. Null for any other value.
Member* member_like_reference(Value& value) {
    auto* members = std::get_if<Value::Object>(&value.held);
    if (!members || members->size() != 1 || !members->front().value.get_if<std::string>()) return nullptr;
    std::string_view key = members->front().key;
    while (key.starts_with('$')) key.remove_prefix(1);
    return key == "node" || (key == "bytes" && members->front().key != key) ? &members->front() : nullptr;
}

template <class AnyValue, class Visit>
void each_value_inside(AnyValue& value, const Visit& visit) {
    if (auto* items = std::get_if<Value::List>(&value.held)) {
        for (auto& item : *items) visit(item);
    } else if (auto* members = std::get_if<Value::Object>(&value.held)) {
        for (auto& member : *members) visit(member.value);
    }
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
    } else if (Member* alike = member_like_reference(value)) {
        alike->key = '$' + alike->key;
    } else {
        each_value_inside(value, [&](Value& inner) { refer_to_nodes(inner, id_of); });
    }
}

void resolve_nodes(Value& value, FunctionRef<Node(const Value&)> node_of) {
    Member* const member = member_like_reference(value);
    if (!member) {
        each_value_inside(value, [&](Value& inner) { resolve_nodes(inner, node_of); });
    } else if (member->key == "node") {
        value.held = node_of(member->value);
    } else if (member->key.starts_with('$')) {
        member->key.erase(0, 1);
    }
}

} // namespace keel
