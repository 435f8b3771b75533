#pragma once

#include <keel/core/error.hpp>
#include <keel/gameplay/fields.hpp>

namespace keel {

struct Member;

/// What JSON can hold, and the handles that a level file refers to by name. It is the one form between a described
/// struct and a level file, the undo history, or a behaviour that this program does not know.
struct Value {
    using List = std::vector<Value>;
    /// In the order that they were described or written.
    using Object = std::vector<Member>;
    /// Never null. Shared, because a material is large.
    using SharedMaterial = std::shared_ptr<const Material>;

    /// A `float` prints in as few digits as give that float back; text is read as `double` or as an integer, which is
    /// `uint64_t` only past `INT64_MAX`. No node, mesh, texture or shader is null.
    std::variant<std::monostate, bool, int64_t, uint64_t, float, double, std::string, List, Object, Node, Mesh,
                 SharedMaterial, Texture, Shader>
        held; // With `{}`, Clang would need Member here.
    /// In bytes from the start of the file that it was read from.
    uint32_t offset = 0;

    template <class T>
    const T* get_if() const {
        return std::get_if<T>(&held);
    }
    bool is_null() const { return held.index() == 0; }
    /// Offsets are not compared, and materials are compared by content.
    bool operator==(const Value& other) const;
};

struct Member {
    std::string key;
    Value value{};
    uint32_t offset = 0; ///< Of the key.

    bool operator==(const Member& other) const { return key == other.key && value == other.value; }
};

/// A value does not fit its field. The message is like `"route.points[2]" should be a list of 3 numbers, not text`.
class ValueError : public Error {
public:
    ValueError(uint32_t at, const std::string& message) : Error(message), offset(at) {}

    uint32_t offset;
};

using Description = FunctionRef<void(Fields&)>;

/// An object with every field. Throws for a number that is not finite, an enum with no name, or a name used twice.
Value capture_fields(Description describe);

/// Sets the fields that the object has, and leaves the others. Throws ValueError for a value of the wrong type or a
/// key that no field has; some fields may have been set by then.
void apply_fields(const Value& object, Description describe);

/// What to say of a key that is none of `expected`: the one that it is nearly spelt as, or else all of them.
std::string unknown_key_message(std::string_view key, std::span<const std::string_view> expected);

/// "text", "a number", "a list"..., for messages.
std::string_view kind_of(const Value& value);

} // namespace keel
