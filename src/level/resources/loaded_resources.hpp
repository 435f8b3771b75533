#pragma once

#include "level/resources/entries.hpp"

#include <fmt/core.h>

namespace keel {

/// One table of a level, and what was made of each entry.
template <class Resource>
struct LoadedResources {
    LoadedResources(const Value::Object& level, std::string_view key, std::string_view entry_kind)
        : kind(entry_kind), entries(entries_at(level, key)), index(kind, entries) {}

    static std::span<const Member> entries_at(const Value::Object& level, std::string_view key) {
        const auto table = std::ranges::find(level, key, &Member::key);
        if (table == level.end()) return {};
        if (const auto* members = table->value.template get_if<Value::Object>()) return *members;
        throw ValueError(table->value.offset,
                         fmt::format("\"{}\" should be an object, not {}", key, kind_of(table->value)));
    }

    /// `make` is given a copy of each entry.
    void make_each(FunctionRef<Resource(Value)> make) {
        made.reserve(entries.size());
        for (const Member& entry : entries) within_entry(kind, entry, [&] { made.push_back(make(entry.value)); });
    }

    const Resource& find(const Value& name) const {
        const size_t place = index.find(name);
        if (place >= made.size()) throw ValueError(name.offset, fmt::format("a {} has no place here", kind));
        return made[place];
    }

    std::string_view kind;
    std::span<const Member> entries;
    EntryIndex index;
    std::vector<Resource> made;
};

} // namespace keel
