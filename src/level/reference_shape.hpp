#pragma once

#include "gameplay/fields/value.hpp"

namespace keel {

/// Goes before the key of an object that looks like a reference and is none: a struct whose one field is the text
/// "mesh", say.
inline constexpr char not_a_reference = '$';

/// The one member of `{"kind": "text"}`, for any of `kinds`, with any number of marks before its key. Else null.
inline Member* member_like_reference(Value& value, std::initializer_list<std::string_view> kinds) {
    auto* const members = std::get_if<Value::Object>(&value.held);
    if (!members || members->size() != 1 || !members->front().value.get_if<std::string>()) return nullptr;
    for (std::string_view key = members->front().key;; key.remove_prefix(1)) {
        if (std::ranges::find(kinds, key) != kinds.end()) return &members->front();
        if (!key.starts_with(not_a_reference)) return nullptr;
    }
}

/// Visits a list's items, or the values of an object's members.
template <class AnyValue, class Visit>
void each_value_inside(AnyValue& value, const Visit& visit) {
    if (auto* items = std::get_if<Value::List>(&value.held)) {
        for (auto& item : *items) visit(item);
    } else if (auto* members = std::get_if<Value::Object>(&value.held)) {
        for (auto& member : *members) visit(member.value);
    }
}

} // namespace keel
