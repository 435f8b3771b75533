#include "document.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <set>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" size_t LLVMFuzzerMutate(uint8_t* bytes, size_t size, size_t room);

namespace keel::fuzz {
namespace {

constexpr std::string_view part_mark = "\n--part--\n";

// clang-format off
constexpr std::array awkward_values{
    "0", "1", "2", "3", "4", "5", "7", "-1", "-0.0", "0.5", "31", "32", "90", "180", "255", "256", "65536",
    "2147483647", "2147483648", "4294967295", "4294967296", "18446744073709551615", "-9223372036854775808",
    "1e-45", "1e-30", "1e-8", "1e10", "1e20", "3.4e38", "-3.4e38", "1e39", "1e308",
    "null", "true", "false", "[]", "{}", "[0,0,0]", "[0,0,0,0]", R"("")", R"("a\nb")", R"("a\u0000b")", R"("{}")"};
// clang-format on

/// Where the value that starts here ends, as far as brackets and quotes tell.
size_t end_of_value(std::string_view json, size_t at) {
    int depth = 0;
    for (bool in_string = false; at < json.size(); ++at) {
        const char letter = json[at];
        if (letter == '"') in_string = !in_string;
        if (in_string && letter == '\\') ++at;
        if (in_string) continue;
        if (letter == '[' || letter == '{') ++depth;
        if (letter == ']' || letter == '}') --depth;
        if (depth < 0 || (depth == 0 && letter == ',')) break;
    }
    return std::min(at, json.size());
}

/// An item of a list, whose key is empty, or a member of an object.
struct Entry {
    std::string_view whole;
    std::string_view key;
    std::string_view value;
};

std::vector<Entry> entries_of(std::string_view json) {
    std::vector<Entry> entries;
    for (size_t at = json.find_first_of("[{,"); at != std::string_view::npos; at = json.find_first_of("[{,", at + 1)) {
        const size_t start = json.find_first_not_of(" \n", at + 1);
        if (start == std::string_view::npos) break;
        const std::string_view whole = json.substr(start, end_of_value(json, start) - start);
        const size_t colon = whole.starts_with('"') ? whole.find("\":") : std::string_view::npos;
        const size_t key_size = colon == std::string_view::npos ? 0 : colon + 2;
        entries.push_back({whole, whole.substr(0, key_size), whole.substr(key_size)});
    }
    return entries;
}

/// `piece` is a view of `text`.
std::string replaced(std::string_view text, std::string_view piece, std::string_view replacement) {
    return std::string(text).replace(piece.data() - text.data(), piece.size(), replacement);
}

std::string without(std::string_view json, const Entry& entry) {
    const size_t start = entry.whole.data() - json.data();
    const bool has_comma = json.substr(start + entry.whole.size()).starts_with(',');
    return std::string(json).erase(start, entry.whole.size() + (has_comma ? 1 : 0));
}

} // namespace

Document::Document(std::string_view input) : text(input.substr(0, input.find(part_mark))) {
    for (input.remove_prefix(text.size()); !input.empty(); input.remove_prefix(parts.back().size())) {
        input.remove_prefix(part_mark.size());
        parts.emplace_back(input.substr(0, input.find(part_mark)));
    }
}

std::string Document::joined() const {
    std::string input = text;
    for (const std::string& part : parts) input.append(part_mark).append(part);
    return input;
}

bool may_name_outside_file(std::string_view json) {
    // Those with "%" or "\u" could be escapes of the others.
    constexpr std::array signs{"..",   "\"/",    "\"\\",   "%2e",    "%2E",  "\"%2",
                               "\"%5", "\\u002", "\\u003", "\\u005", "%\\u", "%2\\u"};
    return std::ranges::any_of(signs, [&](const char* sign) { return json.find(sign) != std::string_view::npos; });
}

void mutate_bytes(std::string& bytes) {
    constexpr size_t room_to_grow = 32;
    const size_t size = bytes.size();
    bytes.resize(size + room_to_grow);
    bytes.resize(LLVMFuzzerMutate(reinterpret_cast<uint8_t*>(bytes.data()), size, bytes.size()));
}

Mutator::Mutator(const std::vector<std::string>& seeds) {
    std::set<std::string> known;
    for (const std::string& seed : seeds) {
        const Document document(seed);
        for (const Entry& entry : entries_of(document.text)) {
            if (!known.emplace(entry.whole).second) continue;
            values_by_key_.emplace(entry.key, entry.value);
            if (!entry.key.empty()) members_.emplace_back(entry.whole);
        }
    }
}

std::string Mutator::mutated(std::string_view input, unsigned seed) const {
    std::minstd_rand random(seed);
    const auto any_of = [&](auto& items) -> auto& { return items[random() % items.size()]; };
    Document document(input);
    if (!document.parts.empty() && random() % 3 == 0) {
        mutate_bytes(any_of(document.parts));
        return document.joined();
    }

    enum Change { Bytes, Remove, Repeat, AddKnown, Borrow, Awkward, ChangeCount = Awkward + 3 };
    std::string& json = document.text;
    const std::vector<Entry> entries = entries_of(json);
    const auto change = entries.empty() ? Bytes : static_cast<Change>(random() % ChangeCount);
    if (change == Bytes) {
        mutate_bytes(json);
        return document.joined();
    }
    const Entry& entry = any_of(entries);
    const auto [first, last] = values_by_key_.equal_range(entry.key);
    if (change == Remove) {
        json = without(json, entry);
    } else if (change == Repeat || change == AddKnown) {
        const std::string added = change == Repeat ? std::string(entry.whole) : any_of(members_);
        json = replaced(json, entry.whole.substr(0, 0), added + ',');
    } else if (change == Borrow && first != last) {
        const auto skipped = static_cast<std::ptrdiff_t>(random() % std::distance(first, last));
        json = replaced(json, entry.value, std::next(first, skipped)->second);
    } else {
        json = replaced(json, entry.value, any_of(awkward_values));
    }
    return document.joined();
}

} // namespace keel::fuzz
