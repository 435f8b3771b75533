#pragma once

#include <keel/core/function_ref.hpp>
#include <keel/core/number_options.hpp>
#include <keel/math/angle.hpp>
#include <keel/scene/node.hpp>

#include <algorithm>
#include <array>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace keel {

/// They guide only the inspector: a level file may hold any finite value.
using FieldOptions = NumberOptions;

/// Is shown the members of a struct, to save them, load them or edit them. Declare them once:
///
///     struct Chaser : Behaviour {
///         float speed = 3;
///         Node prey;
///         void describe(Fields& fields) {
///             fields("speed", speed, {.min = 0});
///             fields("prey", prey);
///         }
///     };
///
/// For a type that is not yours, write `void describe(Fields&, Type&)` in its namespace.
class Fields {
public:
    virtual ~Fields() = default;

    /// A bool, number, string, vec2, vec3, vec4, ivec2, quat, Angle, Color, Node, Mesh, Material, Texture or Shader;
    /// a struct that can be described; or an optional, vector or array of any of these.
    template <class T>
    void operator()(std::string_view name, T& value, const FieldOptions& options = {}) {
        if constexpr (std::is_constructible_v<Leaf, std::in_place_type_t<T*>, T*>) {
            leaf(name, Leaf(std::in_place_type<T*>, &value), options);
        } else if constexpr (std::integral<T>) {
            constexpr auto most = std::min<uint64_t>(std::numeric_limits<T>::max(), INT64_MAX);
            const auto before = static_cast<int64_t>(value);
            int64_t wide = before;
            integer(name, wide, std::numeric_limits<T>::min(), std::same_as<T, uint64_t> ? any_bits : most, options);
            if (wide != before) value = static_cast<T>(wide);
        } else {
            group(name, [&] { members(value); });
        }
    }

    /// An enum whose values count from 0, or an int, by these names.
    template <class Enum>
    void choice(std::string_view name, Enum& value, std::initializer_list<std::string_view> names) {
        int index = static_cast<int>(value);
        one_of(name, index, {names.begin(), names.size()});
        value = static_cast<Enum>(index);
    }

    template <class T>
    void operator()(std::string_view name, std::optional<T>& value, const FieldOptions& options = {}) {
        maybe(name, value.has_value(), [&](bool present) {
            if (!present) {
                value.reset();
                return;
            }
            if (!value) value.emplace();
            (*this)(name, *value, options);
        });
    }

    template <class T>
    void operator()(std::string_view name, std::vector<T>& values, const FieldOptions& options = {}) {
        const auto item = [&](size_t index) {
            if constexpr (std::same_as<T, bool>) {
                bool flag = values[index];
                (*this)({}, flag);
                values[index] = flag;
            } else {
                (*this)({}, values[index], options);
            }
        };
        const auto resize = [&](size_t size) { values.resize(size); };
        const auto erase = [&](size_t index) { values.erase(values.begin() + static_cast<ptrdiff_t>(index)); };
        list(name, {values.size(), false, item, resize, erase});
    }

    template <class T, size_t Size>
    void operator()(std::string_view name, std::array<T, Size>& values, const FieldOptions& options = {}) {
        const auto item = [&](size_t index) { (*this)({}, values[index], options); };
        const auto nothing = [](size_t) {};
        list(name, {Size, true, item, nothing, nothing});
    }

    /// The fields of `value` as though they were the caller's own, as for a base class.
    template <class T>
    void members(T& value) {
        if constexpr (requires { value.describe(*this); }) {
            value.describe(*this);
        } else if constexpr (requires { describe(*this, value); }) {
            describe(*this, value);
        } else {
            static_assert(!std::is_enum_v<T>, "Give an enum its names with Fields::choice");
            static_assert(std::is_empty_v<T>, "Give this type a `void describe(Fields&)`");
        }
    }

    /// A field that you have removed, which older levels still have. It is skipped, and not taken for a misspelling.
    virtual void retired(std::string_view /*name*/) {}

    // What a kind of visitor implements. An item of a list has no name.

    using Leaf = std::variant<bool*, float*, double*, std::string*, vec2*, vec3*, vec4*, ivec2*, quat*, Angle*, Color*,
                              Node*, Mesh*, Material*, Texture*, Shader*>;
    struct List {
        size_t size;
        bool is_fixed;
        FunctionRef<void(size_t)> item;
        FunctionRef<void(size_t)> resize;
        FunctionRef<void(size_t)> erase;
    };
    /// As `most`: the number is unsigned, and all 64 bits are its own.
    static constexpr uint64_t any_bits = UINT64_MAX;

    virtual void leaf(std::string_view name, Leaf value, const FieldOptions& options) = 0;
    virtual void integer(std::string_view name, int64_t& value, int64_t least, uint64_t most,
                         const FieldOptions& options) = 0;
    virtual void one_of(std::string_view name, int& index, std::span<const std::string_view> names) = 0;
    virtual void group(std::string_view name, FunctionRef<void()> members) = 0;
    /// `visit(true)` makes the value, if there is none, and describes it under the same name. `visit(false)` ends it.
    virtual void maybe(std::string_view name, bool present, FunctionRef<void(bool)> visit) = 0;
    virtual void list(std::string_view name, const List& items) = 0;
};

} // namespace keel
