#include "level/text/json_tokens.hpp"
#include "level/text/raw_bytes.hpp"
#include "level/text/typed_text.hpp"

#include <simdjson.h>

namespace keel {

namespace ondemand = simdjson::ondemand;

static_assert(JsonTokens::padding >= simdjson::SIMDJSON_PADDING);

/// Walks the whole file, which is what has the parser check all of it. Any fault is a simdjson_error.
class JsonTokens::Builder {
public:
    Builder(JsonTokens& result, FunctionRef<void(float)> progress) : result_(result), progress_(progress) {}

    void run() {
        const std::string_view text = result_.text_;
        ondemand::parser parser;
        // The second number limits the depth, which only the length does here.
        if (const auto error = parser.allocate(text.size(), text.size() + 2)) throw simdjson::simdjson_error(error);
        ondemand::document document = parser.iterate(text.data(), text.size(), text.size() + padding);
        open_object(text.data() + next_token_start(text, 0), document.get_object());
        while (!open_.empty()) step();
        const bool has_more = document.current_location().error() == simdjson::SUCCESS;
        if (has_more) throw simdjson::simdjson_error(simdjson::TAPE_ERROR);
    }

private:
    struct Open {
        Index token;
        ondemand::object_iterator members{};
        ondemand::array_iterator items{};
    };

    /// Reads the next member or item of what is open, or closes that.
    void step() {
        Open& open = open_.back();
        const bool has_begun = result_.tokens_.size() > open.token + 1;
        if (result_.kind(open.token) == Kind::List) {
            if (has_begun) ++open.items;
            if (open.items != ondemand::array_iterator()) return add_value(*open.items);
        } else {
            if (has_begun) ++open.members;
            if (open.members != ondemand::object_iterator()) return add_member(*open.members);
        }
        result_.tokens_[open.token].bits = result_.tokens_.size();
        open_.pop_back();
    }

    simdjson_inline void add_member(ondemand::field member) {
        const char* const quote = member.key().raw() - 1;
        if (!try_add_plain_text(quote)) add_unescaped(quote, member.unescaped_key());
        add_value(member.value());
    }

    simdjson_inline void add_value(ondemand::value value) {
        const char* const start = value.raw_json_token().data();
        switch (*start) {
            case '{':
                return open_object(start, value.get_object());
            case '[':
                return open_list(start, value.get_array());
            case '"':
                if (!try_add_plain_text(start)) return add_unescaped(start, value.get_string());
                // Which passes over it.
                value.get_raw_json_string().value();
                return;
            case 't':
            case 'f':
                return add(start, Kind::Flag, value.get_bool().value() ? 1 : 0);
            case 'n':
                if (!value.is_null()) throw simdjson::simdjson_error(simdjson::N_ATOM_ERROR);
                return add(start, Kind::Null, 0);
            default:
                return add_number(start, value);
        }
    }

    simdjson_inline void add_number(const char* start, ondemand::value& value) {
        const char* after_digits = start + 1;
        while (*after_digits >= '0' && *after_digits <= '9') ++after_digits;
        if (*after_digits != '.') {
            int64_t whole = 0;
            uint64_t huge = 0;
            if (!value.get_int64().get(whole)) return add(start, Kind::Signed, static_cast<uint64_t>(whole));
            if (!value.get_uint64().get(huge)) return add(start, Kind::Unsigned, huge);
        }
        add(start, Kind::Real, std::bit_cast<uint64_t>(value.get_double().value()));
    }

    /// Text with no escape in it is left where it is. The parser has already seen that it ends.
    bool try_add_plain_text(const char* quote) {
        const char* end = quote + 1;
        while (*end != '"' && *end != '\\') ++end;
        if (*end == '"') add(quote, Kind::Text, (offset_of(quote) + uint64_t{1}) << 32 | (end - quote - 1));
        return *end == '"';
    }

    void add_unescaped(const char* quote, std::string_view text) {
        add(quote, Kind::Text, uint64_t{result_.unescaped_.size()} << 32 | text.size());
        result_.tokens_.back().is_unescaped = true;
        result_.unescaped_ += text;
    }

    simdjson_inline void open_object(const char* start, ondemand::object object) {
        open_.push_back({.token = static_cast<Index>(result_.tokens_.size()), .members = object.begin().value()});
        add(start, Kind::Object, 0);
    }

    simdjson_inline void open_list(const char* start, ondemand::array list) {
        open_.push_back({.token = static_cast<Index>(result_.tokens_.size()), .items = list.begin().value()});
        add(start, Kind::List, 0);
    }

    uint32_t offset_of(const char* letter) const { return static_cast<uint32_t>(letter - result_.text_.data()); }

    simdjson_inline void add(const char* start, Kind kind, uint64_t bits) {
        constexpr size_t tokens_per_report = 1 << 16;
        Token& token = result_.tokens_.emplace_back();
        token.bits = bits;
        token.offset = offset_of(start);
        token.kind = kind;
        if (result_.tokens_.size() % tokens_per_report == 0) {
            progress_(static_cast<float>(token.offset) / static_cast<float>(result_.text_.size()));
        }
    }

    JsonTokens& result_;
    FunctionRef<void(float)> progress_;
    std::vector<Open> open_;
};

std::optional<JsonTokens> JsonTokens::parse(std::string_view text, FunctionRef<void(float)> progress) {
    constexpr size_t usual_bytes_per_token = 8;
    JsonTokens result;
    result.text_ = text;
    result.tokens_.reserve(text.size() / usual_bytes_per_token);
    try {
        Builder(result, progress).run();
    } catch (const simdjson::simdjson_error& fault) {
        if (fault.error() == simdjson::MEMALLOC) throw std::bad_alloc();
        return std::nullopt;
    }
    return result;
}

bool is_valid_utf8(std::string_view text) {
    return simdjson::validate_utf8(text.data(), text.size());
}

} // namespace keel
