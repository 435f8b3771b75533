#include "level/text/json_tokens.hpp"

#include "level/text/level_limits.hpp"
#include "level/text/raw_bytes.hpp"

#include <fmt/core.h>

#include <bit>
#include <unordered_set>

namespace keel {

void JsonTokens::require(Index index, Kind wanted, std::string_view subject) const {
    if (kind(index) == wanted) return;
    const auto name_of = [](Kind container) { return container == Kind::List ? "a list" : "an object"; };
    const std::string_view found = kind(index) >= Kind::List ? name_of(kind(index)) : kind_of(value(index));
    throw ValueError(offset(index), fmt::format("{} should be {}, not {}", subject, name_of(wanted), found));
}

size_t JsonTokens::count_inside(Index index) const {
    size_t count = 0;
    for (Index next = index + 1; next != after(index); next = after(next)) ++count;
    return count;
}

Value JsonTokens::value_at(Index index, int depth) const {
    const auto [bits, place, held, is_unescaped] = tokens_[index];
    if (depth > max_value_depth) {
        throw ValueError(place, fmt::format("lists and objects may nest at most {} deep", max_value_depth));
    }
    switch (held) {
        case Kind::Null:
            return {{}, place};
        case Kind::Flag:
            return {bits != 0, place};
        case Kind::Signed:
            return {static_cast<int64_t>(bits), place};
        case Kind::Unsigned:
            return {bits, place};
        case Kind::Real:
            return {std::bit_cast<double>(bits), place};
        case Kind::Text:
            return {std::string(text(index)), place};
        case Kind::List: {
            Value::List items;
            items.reserve(count_inside(index));
            for (Index next = index + 1; next != after(index); next = after(next)) {
                items.push_back(value_at(next, depth + 1));
            }
            return {std::move(items), place};
        }
        case Kind::Object:
            break;
    }
    if (after(index) == index + 3 && text(index + 1) == raw_bytes_key && kind(index + 2) == Kind::Text) {
        std::optional<std::string> bytes = percent_decoded(text(index + 2));
        if (!bytes) throw ValueError(offset(index + 2), "each % here should have two hexadecimal digits after it");
        return {std::move(*bytes), place};
    }
    return {members_at(index, depth + 1, {}), place};
}

Value::Object JsonTokens::members_at(Index object, int depth, std::initializer_list<std::string_view> left_out) const {
    const size_t count = count_inside(object) / 2;
    refuse_repeated_keys(object, count);
    Value::Object found;
    found.reserve(count);
    for (Index key = object + 1; key != after(object); key = after(key + 1)) {
        if (std::ranges::find(left_out, text(key)) != left_out.end()) continue;
        found.push_back({std::string(text(key)), value_at(key + 1, depth), offset(key)});
    }
    return found;
}

void JsonTokens::refuse_repeated_keys(Index object, size_t count) const {
    constexpr size_t few_keys = 16;
    std::unordered_set<std::string_view> seen;
    for (Index key = object + 1; key != after(object); key = after(key + 1)) {
        const bool is_first = count <= few_keys ? find(object, text(key)) == key + 1 : seen.insert(text(key)).second;
        if (!is_first) throw ValueError(offset(key), fmt::format("the key \"{}\" comes twice", text(key)));
    }
}

} // namespace keel
