#pragma once

#include "gameplay/fields/value.hpp"

#include <map>
#include <unordered_map>

// What the tables of every kind of resource have in common.
namespace keel {

/// A table that is being written.
class EntryTable {
public:
    using Entry = std::pair<const std::string, Value>;

    /// Under the name `wanted` or, if that is taken, with a hash of `value` after it. The result stays where it is.
    Entry& add(std::string wanted, Value value);
    /// In the order of their names. It leaves the names, and no values.
    Value::Object take();

private:
    std::map<std::string, Value> entries_;
    std::unordered_map<std::string, int> repeats_;
};

/// The content hash of a value that has no handles in it.
std::string hash_of_value(const Value& value);

/// Leaves out of an object, and of the objects in it, each member that equals the same one of `defaults`.
void drop_default_members(Value& object, const Value& defaults);

/// Null if `object` is no object, or has no such member.
const Value* entry_member(const Value& object, std::string_view key);
/// Throws ValueError if the entry is no object, or has none or several of these keys. Returns the one that it has.
std::string_view entry_form(const Value& entry, std::initializer_list<std::string_view> keys);

/// Calls `read`. What it throws becomes a ValueError that names the entry, and has the entry's place if it had none.
void within_entry(std::string_view kind, const Member& entry, FunctionRef<void()> read);

/// `{"file": "harbour.data/..."}`.
struct BulkReference {
    std::string file;

    void describe(Fields& fields) { fields("file", file); }
};

/// The place of each entry of a table that has been read.
class EntryIndex {
public:
    /// The entries must outlive it.
    EntryIndex(std::string_view kind, std::span<const Member> entries);

    /// Throws ValueError unless `name` is the text of an entry's name.
    size_t find(const Value& name) const;

private:
    std::string_view kind_;
    std::unordered_map<std::string_view, size_t> places_;
};

} // namespace keel
