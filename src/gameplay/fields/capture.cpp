#include "core/fail.hpp"
#include "core/scoped_value.hpp"
#include "gameplay/fields/field_numbers.hpp"
#include "gameplay/fields/value.hpp"

namespace keel {
namespace {

class CapturingFields final : public Fields {
public:
    explicit CapturingFields(Value& top) : open_(&top) {}

    void leaf(std::string_view name, Leaf value, const FieldOptions&) override {
        add(name) = std::visit([&](auto* field) { return captured(name, *field); }, value);
    }

    void integer(std::string_view name, int64_t& value, int64_t, uint64_t most, const FieldOptions&) override {
        add(name) = most == any_bits && value < 0 ? Value{static_cast<uint64_t>(value)} : Value{value};
    }

    void one_of(std::string_view name, int& index, std::span<const std::string_view> names) override {
        if (index < 0 || index >= std::ssize(names)) fail("the field \"{}\" is {}, which has no name", name, index);
        add(name).held = std::string(names[index]);
    }

    void group(std::string_view name, FunctionRef<void()> members) override {
        const ScopedValue inside(open_, &(add(name) = Value{Value::Object()}));
        members();
    }

    void maybe(std::string_view name, bool present, FunctionRef<void(bool)> visit) override {
        if (present) {
            visit(true);
        } else {
            add(name);
        }
    }

    void list(std::string_view name, const List& items) override {
        const ScopedValue inside(open_, &(add(name) = Value{Value::List()}));
        for (size_t i = 0; i < items.size; ++i) items.item(i);
    }

private:
    Value& add(std::string_view name) {
        if (auto* items = std::get_if<Value::List>(&open_->held)) return items->emplace_back();
        auto& members = std::get<Value::Object>(open_->held);
        if (std::ranges::find(members, name, &Member::key) != members.end()) fail("two fields are called \"{}\"", name);
        return members.emplace_back(Member{std::string(name)}).value;
    }

    template <class T>
    static Value captured(std::string_view name, T& field) {
        if constexpr (std::floating_point<T>) {
            if (!std::isfinite(field)) fail("the field \"{}\" is not a finite number", name);
            return {field};
        } else if constexpr (std::same_as<T, int>) {
            return {int64_t{field}};
        } else if constexpr (std::same_as<T, Angle>) {
            double in_degrees = exact_degrees(field);
            return captured(name, in_degrees);
        } else if constexpr (requires { numbers_of(field); }) {
            Value::List numbers;
            for (auto* number : numbers_of(field)) numbers.push_back(captured(name, *number));
            return {std::move(numbers)};
        } else if constexpr (std::same_as<T, Material>) {
            return {std::make_shared<const Material>(field)};
        } else if constexpr (std::same_as<T, bool> || std::same_as<T, std::string>) {
            return {field};
        } else {
            return field ? Value{field} : Value();
        }
    }

    Value* open_;
};

} // namespace

Value capture_fields(Description describe) {
    Value top{Value::Object()};
    CapturingFields fields(top);
    describe(fields);
    return top;
}

} // namespace keel
