#pragma once

#include "gameplay/fields/value.hpp"

namespace keel {

/// The keys that are applied once every node of a level exists, in the order that they are written.
inline constexpr std::array<std::string_view, 5> late_node_keys{"material_changes", "morph_weights", "skin", "clips",
                                                                "playing"};

/// Null if there is none.
inline const Value* value_at_key(const Value::Object& members, std::string_view key) {
    const auto found = std::ranges::find(members, key, &Member::key);
    return found != members.end() ? &found->value : nullptr;
}

/// Removes the member, and returns it.
inline std::optional<Member> take_key(Value::Object& members, std::string_view key) {
    const auto found = std::ranges::find(members, key, &Member::key);
    if (found == members.end()) return std::nullopt;
    Member taken = std::move(*found);
    members.erase(found);
    return taken;
}

/// Reads one member as `describe` has it, so that errors name its key. Throws ValueError.
inline void apply_key(const Member& member, Description describe) {
    apply_fields({Value::Object{member}}, describe);
}

/// The "model" of a node.
struct ModelKey {
    std::string file;
    int faces = 0; ///< A Facing.
    std::vector<std::string> removed{};

    void describe(Fields& fields) {
        fields("file", file);
        fields.choice("faces", faces, {"+z", "-z", "+x", "-x"});
        fields("removed", removed);
    }
};

} // namespace keel
