#include "level/resources/entries.hpp"

#include "core/fail.hpp"
#include "core/little_endian.hpp"
#include "level/store/content_hash.hpp"
#include "level/text/raw_bytes.hpp"

#include <bit>

namespace keel {
namespace {

void append_hashed_text(std::vector<uint8_t>& bytes, std::string_view text) {
    append_little_endian(bytes, text.size(), sizeof(uint32_t));
    bytes.insert(bytes.end(), text.begin(), text.end());
}

void append_hashed_value(std::vector<uint8_t>& bytes, const Value& value) {
    bytes.push_back(static_cast<uint8_t>(value.held.index()));
    std::visit(
        [&]<class T>(const T& held) {
            if constexpr (std::floating_point<T>) {
                append_little_endian(bytes, std::bit_cast<uint64_t>(double{held}), sizeof(double));
            } else if constexpr (std::integral<T>) {
                append_little_endian(bytes, static_cast<uint64_t>(held), sizeof(uint64_t));
            } else if constexpr (std::same_as<T, std::string>) {
                append_hashed_text(bytes, held);
            } else if constexpr (std::same_as<T, Value::List>) {
                append_little_endian(bytes, held.size(), sizeof(uint32_t));
                for (const Value& item : held) append_hashed_value(bytes, item);
            } else if constexpr (std::same_as<T, Value::Object>) {
                append_little_endian(bytes, held.size(), sizeof(uint32_t));
                for (const Member& member : held) {
                    append_hashed_text(bytes, member.key);
                    append_hashed_value(bytes, member.value);
                }
            }
        },
        value.held);
}

std::string quoted_entry_name(std::string_view name) {
    constexpr size_t longest_quoted = 300;
    const bool can_show = name.size() <= longest_quoted && name.find_first_of("\r\n") == std::string_view::npos;
    return can_show ? fmt::format("\"{}\"", name) : "\"...\"";
}

} // namespace

EntryTable::Entry& EntryTable::add(std::string wanted, Value value) {
    if (!is_valid_utf8(wanted)) wanted = percent_encoded(wanted);
    if (entries_.contains(wanted)) wanted += "-" + short_hash(hash_of_value(value));
    std::string name = wanted;
    while (entries_.contains(name)) name = fmt::format("{}-{}", wanted, ++repeats_[wanted] + 1);
    return *entries_.emplace(std::move(name), std::move(value)).first;
}

Value::Object EntryTable::take() {
    Value::Object members;
    members.reserve(entries_.size());
    for (auto& [name, value] : entries_) members.push_back({name, std::move(value)});
    return members;
}

std::string hash_of_value(const Value& value) {
    std::vector<uint8_t> bytes;
    append_hashed_value(bytes, value);
    return content_hash(as_text(bytes));
}

void drop_default_members(Value& object, const Value& defaults) {
    auto* const members = std::get_if<Value::Object>(&object.held);
    if (!members) return;
    std::erase_if(*members, [&](const Member& member) {
        const Value* const usual = entry_member(defaults, member.key);
        return usual && *usual == member.value;
    });
    for (Member& member : *members) {
        if (const Value* usual = entry_member(defaults, member.key)) drop_default_members(member.value, *usual);
    }
}

const Value* entry_member(const Value& object, std::string_view key) {
    const auto* const members = object.get_if<Value::Object>();
    if (!members) return nullptr;
    const auto found = std::ranges::find(*members, key, &Member::key);
    return found != members->end() ? &found->value : nullptr;
}

std::string_view entry_form(const Value& entry, std::initializer_list<std::string_view> keys) {
    if (!entry.get_if<Value::Object>()) {
        throw ValueError(entry.offset, fmt::format("should be an object, not {}", kind_of(entry)));
    }
    const auto is_there = [&](std::string_view key) { return entry_member(entry, key) != nullptr; };
    if (std::ranges::count_if(keys, is_there) == 1) return *std::ranges::find_if(keys, is_there);
    std::string all;
    for (const std::string_view key : keys) all += fmt::format("{}\"{}\"", all.empty() ? "" : ", ", key);
    throw ValueError(entry.offset, "should have exactly one of the keys " + all);
}

void within_entry(std::string_view kind, const Member& entry, FunctionRef<void()> read) {
    try {
        read();
    } catch (const Error& error) {
        const auto* const placed = dynamic_cast<const ValueError*>(&error);
        throw ValueError(placed ? placed->offset : entry.offset,
                         fmt::format("{} {}: {}", kind, quoted_entry_name(entry.key), error.what()));
    }
}

EntryIndex::EntryIndex(std::string_view kind, std::span<const Member> entries) : kind_(kind) {
    places_.reserve(entries.size());
    for (const Member& entry : entries) {
        if (places_.emplace(entry.key, places_.size()).second) continue;
        throw ValueError(entry.offset, fmt::format("there is already a {} {}", kind, quoted_entry_name(entry.key)));
    }
}

size_t EntryIndex::find(const Value& name) const {
    const auto* const text = name.get_if<std::string>();
    if (!text) throw ValueError(name.offset, fmt::format("expected the name of a {}, not {}", kind_, kind_of(name)));
    const auto found = places_.find(*text);
    if (found != places_.end()) return found->second;
    throw ValueError(name.offset, fmt::format("the level has no {} called {}", kind_, quoted_entry_name(*text)));
}

} // namespace keel
