#pragma once

#include "gameplay/fields/value.hpp"

#include <bit>

namespace keel {

/// A parsed file as one flat array, in which a list or an object is followed by all that it holds, each key before its
/// value. Nothing about it recurses, so nodes may nest to any depth.
class JsonTokens {
public:
    using Index = uint32_t;
    enum class Kind : uint8_t { Null, Flag, Signed, Unsigned, Real, Text, List, Object };

    /// So many bytes past the text's end must be there to be read.
    static constexpr size_t padding = 64;

    /// Nothing unless the text is a JSON object. It must outlive the result. `progress` is told what share is done.
    static std::optional<JsonTokens> parse(std::string_view text, FunctionRef<void(float)> progress);

    static constexpr Index top = 0;
    Kind kind(Index index) const { return tokens_[index].kind; }
    uint32_t offset(Index index) const { return tokens_[index].offset; }
    std::string_view text(Index index) const {
        const Token& token = tokens_[index];
        return {(token.is_unescaped ? unescaped_.data() : text_.data()) + (token.bits >> 32),
                static_cast<uint32_t>(token.bits)};
    }
    /// Nothing for another kind.
    std::optional<double> number(Index index) const {
        const Token& token = tokens_[index];
        if (token.kind == Kind::Real) return std::bit_cast<double>(token.bits);
        if (token.kind == Kind::Signed) return static_cast<double>(static_cast<int64_t>(token.bits));
        return token.kind == Kind::Unsigned ? std::optional(static_cast<double>(token.bits)) : std::nullopt;
    }
    /// The token after this value and all that it holds.
    Index after(Index index) const {
        return kind(index) >= Kind::List ? static_cast<Index>(tokens_[index].bits) : index + 1;
    }

    /// The value of an object's key.
    std::optional<Index> find(Index object, std::string_view key) const {
        for (Index next = object + 1; next != after(object); next = after(next + 1)) {
            if (text(next) == key) return next + 1;
        }
        return std::nullopt;
    }
    /// Throws ValueError, saying that `subject` should be one, unless the token is of this kind: a list or an object.
    void require(Index index, Kind wanted, std::string_view subject) const;

    // Each throws ValueError for a key that comes twice, or a nesting past `max_value_depth`.

    Value value(Index index) const { return value_at(index, 0); }
    /// An object's members, but for those with these keys.
    Value::Object members(Index object, std::initializer_list<std::string_view> left_out) const {
        return members_at(object, 0, left_out);
    }

private:
    class Builder;
    struct Token {
        /// The number; a text's start and length; or the index after a list or object.
        uint64_t bits;
        uint32_t offset;
        Kind kind;
        bool is_unescaped; ///< A text is in `unescaped_`, and not in the file as it stands.
    };

    Value value_at(Index index, int depth) const;
    Value::Object members_at(Index object, int depth, std::initializer_list<std::string_view> left_out) const;
    size_t count_inside(Index index) const;
    void refuse_repeated_keys(Index object, size_t count) const;

    std::vector<Token> tokens_;
    std::string_view text_;
    std::string unescaped_;
};

} // namespace keel
