#include "core/scoped_value.hpp"
#include "gameplay/fields/field_numbers.hpp"
#include "gameplay/fields/value.hpp"

#include <fmt/core.h>

#include <charconv>

namespace keel {
namespace {

std::optional<double> number_in(const Value& value) {
    return std::visit(
        []<class T>(const T& held) -> std::optional<double> {
            if constexpr (std::is_arithmetic_v<T> && !std::same_as<T, bool>) return static_cast<double>(held);
            return std::nullopt;
        },
        value.held);
}

/// From "#RRGGBB" or "#RRGGBBAA", in sRGB.
std::optional<Color> color_in(std::string_view text) {
    uint32_t digits = 0;
    const char* const end = text.data() + text.size();
    if (!text.starts_with('#') || std::from_chars(text.data() + 1, end, digits, 16).ptr != end) return std::nullopt;
    if (text.size() == 7) return rgb(digits);
    if (text.size() == 9) return rgb(digits >> 8, static_cast<float>(digits & 0xff) / 255);
    return std::nullopt;
}

class ApplyingFields final : public Fields {
public:
    void read_object(const Value& value, FunctionRef<void()> describe) {
        const auto* members = value.get_if<Value::Object>();
        if (!members) expected(value, "an object");
        Scope scope{.members = members, .outer = scope_};
        const ScopedValue inside(scope_, &scope);
        describe();
        for (const Member& member : *members) {
            if (std::ranges::find(scope.names, member.key) != scope.names.end()) continue;
            const std::vector<std::string_view> names(scope.names.begin(), scope.names.end());
            const std::string place = scope.outer ? fmt::format("in \"{}\", ", path_to(scope.outer)) : "";
            throw ValueError(member.offset, place + unknown_key_message(member.key, names));
        }
    }

    void retired(std::string_view name) override { find(name); }

    void leaf(std::string_view name, Leaf field, const FieldOptions&) override {
        if (const Value* value = find(name)) std::visit([&](auto* to) { read(*value, *to); }, field);
    }

    void integer(std::string_view name, int64_t& field, int64_t least, uint64_t most, const FieldOptions&) override {
        if (const Value* value = find(name)) field = whole_number(*value, least, most);
    }

    void one_of(std::string_view name, int& index, std::span<const std::string_view> names) override {
        const Value* value = find(name);
        if (!value) return;
        const auto* text = value->get_if<std::string>();
        const auto found = text ? std::ranges::find(names, *text) : names.end();
        if (found == names.end()) {
            std::string all;
            for (const std::string_view known : names) all += fmt::format("{}\"{}\"", all.empty() ? "" : ", ", known);
            refuse(*value, "one of " + all);
        }
        index = static_cast<int>(found - names.begin());
    }

    void group(std::string_view name, FunctionRef<void()> members) override {
        if (const Value* value = find(name)) read_object(*value, members);
    }

    void maybe(std::string_view name, bool, FunctionRef<void(bool)> visit) override {
        if (const Value* value = find(name)) visit(!value->is_null());
    }

    void list(std::string_view name, const List& items) override {
        const Value* value = find(name);
        if (!value) return;
        const auto* given = value->get_if<Value::List>();
        if (!given) expected(*value, "a list");
        if (items.is_fixed && given->size() > items.size) refuse(*value, fmt::format("a list of {} items", items.size));
        items.resize(given->size());
        Scope scope{.items = given, .outer = scope_};
        const ScopedValue inside(scope_, &scope);
        for (; scope.index < given->size(); ++scope.index) items.item(scope.index);
    }

private:
    /// An object or a list that is being read.
    struct Scope {
        const Value::Object* members = nullptr;
        std::vector<std::string> names{}; ///< That were asked for. The last is being read.
        const Value::List* items = nullptr;
        size_t index = 0;
        const Scope* outer = nullptr;
    };

    const Value* find(std::string_view name) {
        if (scope_->items) return &(*scope_->items)[scope_->index];
        if (scope_->names.empty() || scope_->names.back() != name) scope_->names.emplace_back(name);
        const auto found = std::ranges::find(*scope_->members, name, &Member::key);
        return found != scope_->members->end() ? &found->value : nullptr;
    }

    static std::string path_to(const Scope* scope) {
        std::string path;
        for (; scope; scope = scope->outer) {
            const char* const dot = scope->outer ? "." : "";
            path.insert(0, scope->items ? fmt::format("[{}]", scope->index) : dot + scope->names.back());
        }
        return path;
    }

    [[noreturn]] void refuse(const Value& value, std::string_view wanted) const {
        const std::string subject = scope_ ? fmt::format("\"{}\"", path_to(scope_)) : "this";
        throw ValueError(value.offset, fmt::format("{} should be {}", subject, wanted));
    }

    [[noreturn]] void expected(const Value& value, std::string_view wanted) const {
        refuse(value, fmt::format("{}, not {}", wanted, kind_of(value)));
    }

    /// `wanted` is "a texture" or its like, whose last word is the key of a reference.
    [[noreturn]] void expected_reference(const Value& value, std::string_view wanted) const {
        const std::string_view key = wanted.substr(wanted.rfind(' ') + 1);
        const std::string_view target = key == "node" ? "its id" : "its name in the level's table";
        expected(value, fmt::format(R"({}, as in {{"{}": "{}"}})", wanted, key, target));
    }

    int64_t whole_number(const Value& value, int64_t least, uint64_t most) const {
        constexpr double exact_range = 0x1p53;
        if (const auto* huge = value.get_if<uint64_t>(); huge && most == any_bits) return static_cast<int64_t>(*huge);
        const std::optional<double> number = number_in(value);
        if (!number) expected(value, "a whole number");
        std::optional<int64_t> whole;
        if (std::abs(*number) < exact_range && *number == std::trunc(*number)) whole = static_cast<int64_t>(*number);
        if (const auto* exact = value.get_if<int64_t>()) whole = *exact;
        if (!whole || *whole < least || (*whole > 0 && static_cast<uint64_t>(*whole) > most)) {
            refuse(value, fmt::format("a whole number from {} to {}", least, most));
        }
        return *whole;
    }

    void read(const Value& value, int& field) const {
        field = static_cast<int>(whole_number(value, INT32_MIN, INT32_MAX));
    }

    void read(const Value& value, double& field) const {
        const std::optional<double> number = number_in(value);
        if (!number) expected(value, "a number");
        field = *number;
    }

    void read(const Value& value, float& field) const {
        // The shortest digits of the largest float are a little beyond it.
        constexpr double largest = std::numeric_limits<float>::max();
        double number = 0;
        read(value, number);
        if (!(std::abs(number) <= largest * (1 + 0x1p-25))) refuse(value, "a number within 3.4e38 of zero");
        field = static_cast<float>(std::clamp(number, -largest, largest));
    }

    void read(const Value& value, Angle& field) const {
        const std::optional<double> number = number_in(value);
        if (!number) expected(value, "a number of degrees");
        if (!(std::abs(*number * radians_per_degree) <= std::numeric_limits<float>::max())) refuse(value, "smaller");
        field = angle_of_degrees(*number);
    }

    void read(const Value& value, Color& field) const {
        const auto* text = value.get_if<std::string>();
        const auto* numbers = value.get_if<Value::List>();
        if (const std::optional<Color> color = text ? color_in(*text) : std::nullopt) {
            field = *color;
            return;
        }
        if (!numbers || numbers->size() < 3 || numbers->size() > 4) {
            refuse(value, "a colour: a list of 3 or 4 numbers, or text such as \"#ff8000\"");
        }
        field.a = 1;
        for (size_t i = 0; i < numbers->size(); ++i) read((*numbers)[i], *numbers_of(field)[i]);
    }

    void read(const Value& value, Material& field) const {
        const auto* material = value.get_if<Value::SharedMaterial>();
        if (!material && !value.is_null()) expected_reference(value, "a material");
        field = material ? **material : Material();
    }

    template <class T>
    void read(const Value& value, T& field) const {
        if constexpr (requires { numbers_of(field); }) {
            const auto numbers = numbers_of(field);
            const auto* given = value.get_if<Value::List>();
            if (!given || given->size() != numbers.size()) {
                const std::string found = given ? fmt::format("one of {}", given->size()) : std::string(kind_of(value));
                refuse(value, fmt::format("a list of {} numbers, not {}", numbers.size(), found));
            }
            for (size_t i = 0; i < numbers.size(); ++i) read((*given)[i], *numbers[i]);
        } else {
            constexpr bool may_be_null = !std::same_as<T, bool> && !std::same_as<T, std::string>;
            const T* given = value.get_if<T>();
            if (!given && !may_be_null) expected(value, kind_of(Value{T()}));
            if (!given && !value.is_null()) expected_reference(value, kind_of(Value{T()}));
            field = given ? *given : T();
        }
    }

    Scope* scope_ = nullptr;
};

} // namespace

void apply_fields(const Value& object, Description describe) {
    ApplyingFields fields;
    fields.read_object(object, [&] { describe(fields); });
}

} // namespace keel
