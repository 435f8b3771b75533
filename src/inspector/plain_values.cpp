#include "inspector/plain_values.hpp"

namespace keel {
namespace {

void edit_plain_value(FieldEditor& editor, std::string_view name, Value& value);

/// Nothing for an integer that a double would round.
std::optional<double> plain_number_in(const Value& value) {
    constexpr int64_t largest_dragged = 1'000'000'000;
    if (const auto* number = value.get_if<double>()) return *number;
    if (const auto* number = value.get_if<float>()) return *number;
    const auto* whole = value.get_if<int64_t>();
    if (whole && *whole >= -largest_dragged && *whole <= largest_dragged) return static_cast<double>(*whole);
    return std::nullopt;
}

/// Returns whether they are few enough numbers for one row. What was whole stays so, unless a fraction is typed.
bool edit_plain_numbers(FieldEditor& editor, std::string_view name, std::span<Value> values) {
    std::array<double, 4> numbers{};
    if (values.size() > numbers.size() ||
        !std::ranges::all_of(values, [](const Value& value) { return plain_number_in(value).has_value(); })) {
        return false;
    }
    std::ranges::transform(values, numbers.begin(), [](const Value& value) { return *plain_number_in(value); });
    const auto is_whole = [](const Value& value) { return value.get_if<int64_t>() != nullptr; };
    editor.numbers(name, {numbers.data(), values.size()}, std::ranges::all_of(values, is_whole));
    for (size_t i = 0; i < values.size(); ++i) {
        if (numbers[i] == plain_number_in(values[i])) continue;
        if (numbers[i] == std::trunc(numbers[i])) {
            values[i].held = static_cast<int64_t>(numbers[i]);
        } else {
            values[i].held = numbers[i];
        }
    }
    return true;
}

void edit_plain(FieldEditor& editor, std::string_view name, Value::List& items, Value& /*value*/) {
    if (items.size() > 1 && edit_plain_numbers(editor, name, items)) return;
    const auto item = [&](size_t index) { edit_plain_value(editor, {}, items[index]); };
    const auto grow = [&](size_t size) { items.resize(size, Value(items.back())); };
    const auto erase = [&](size_t index) { items.erase(items.begin() + static_cast<ptrdiff_t>(index)); };
    // With no item to copy, there is no telling what a new one should be.
    editor.list(name, {items.size(), items.empty(), item, grow, erase});
}

void edit_plain(FieldEditor& editor, std::string_view name, Value::Object& /*members*/, Value& value) {
    editor.group(name, [&] { edit_plain_fields(editor, value); });
}

/// Null is most often a node that has not been set.
void edit_plain(FieldEditor& editor, std::string_view name, std::monostate& /*nothing*/, Value& value) {
    Node node;
    editor(name, node);
    if (node) value.held = node;
}

void edit_plain(FieldEditor& editor, std::string_view name, Value::SharedMaterial& shared, Value& /*value*/) {
    Material material = *shared;
    editor(name, material);
    if (material != *shared) shared = std::make_shared<const Material>(material);
}

template <class T>
void edit_plain(FieldEditor& editor, std::string_view name, T& held, Value& value) {
    editor(name, held);
    if constexpr (std::same_as<T, Node> || std::same_as<T, Texture>) {
        if (held == T()) value.held = std::monostate();
    }
}

void edit_plain_value(FieldEditor& editor, std::string_view name, Value& value) {
    if (edit_plain_numbers(editor, name, {&value, 1})) return;
    std::visit([&](auto& held) { edit_plain(editor, name, held, value); }, value.held);
}

} // namespace

void edit_plain_fields(FieldEditor& editor, Value& fields) {
    if (auto* members = std::get_if<Value::Object>(&fields.held)) {
        for (Member& member : *members) edit_plain_value(editor, member.key, member.value);
    }
}

} // namespace keel
