#include "gameplay/fields/value.hpp"

#include <fmt/core.h>

#include <numeric>

namespace keel {
namespace {

char folded(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// How many letters must be added, removed or changed. Case is free.
size_t spelling_distance(std::string_view typed, std::string_view meant) {
    std::vector<size_t> row(meant.size() + 1);
    std::iota(row.begin(), row.end(), size_t{0});
    for (const char letter : typed) {
        size_t diagonal = row[0]++;
        for (size_t i = 0; i < meant.size(); ++i) {
            const size_t changed = diagonal + (folded(letter) == folded(meant[i]) ? 0 : 1);
            diagonal = row[i + 1];
            row[i + 1] = std::min({changed, row[i] + 1, row[i + 1] + 1});
        }
    }
    return row.back();
}

} // namespace

bool Value::operator==(const Value& other) const {
    const auto* mine = get_if<SharedMaterial>();
    const auto* theirs = other.get_if<SharedMaterial>();
    return mine && theirs ? **mine == **theirs : held == other.held;
}

std::string unknown_key_message(std::string_view key, std::span<const std::string_view> expected) {
    constexpr size_t longest_quoted = 60;
    constexpr size_t most_slips = 2;
    if (key.size() > longest_quoted) return "a key is too long to be a known one";
    const std::string start = fmt::format("\"{}\" is not a known key", key);
    if (expected.empty()) return start + "; none is expected here";

    const auto distance = [&](std::string_view known) { return spelling_distance(key, known); };
    const std::string_view nearest = std::ranges::min(expected, {}, distance);
    if (distance(nearest) <= std::min(most_slips, key.size() / 2)) {
        return fmt::format("{}; did you mean \"{}\"?", start, nearest);
    }
    std::string all;
    for (const std::string_view known : expected) all += fmt::format("{}{}", all.empty() ? "" : ", ", known);
    return fmt::format("{}; expected one of: {}", start, all);
}

std::string_view kind_of(const Value& value) {
    constexpr auto kinds = std::to_array<std::string_view>({"null", "true or false", "a whole number", "a whole number",
                                                            "a number", "a number", "text", "a list", "an object",
                                                            "a node", "a mesh", "a material", "a texture", "a shader"});
    static_assert(kinds.size() == std::variant_size_v<decltype(value.held)>);
    return kinds[value.held.index()];
}

} // namespace keel
