#include "assets/gltf/json.hpp"

#include "assets/gltf/refused_json.hpp"
#include "core/fail.hpp"

#include <simdjson.h>

#include <bit>
#include <cfloat>
#include <climits>
#include <cmath>
#include <optional>

namespace keel::gltf {

struct ParsedJson {
    simdjson::dom::parser parser;
    simdjson::dom::element root;
};

namespace {

using Element = simdjson::dom::element;

Element element_of(Json::Handle handle) {
    return std::bit_cast<Element>(handle);
}

Json::Handle handle_of(Element element) {
    return std::bit_cast<Json::Handle>(element);
}

/// Whether the element is of the value's kind.
template <class Value>
bool read_as(Element element, Value& value) {
    return element.get(value) == simdjson::SUCCESS;
}

bool read_float(Element element, float& value) {
    double wide = 0;
    if (!read_as(element, wide) || std::abs(wide) > FLT_MAX) return false;
    value = static_cast<float>(wide);
    return true;
}

/// Such as ".nodes[3]".
std::optional<std::string> path_between(Element from, Json::Handle wanted) {
    if (handle_of(from) == wanted) return "";
    if (simdjson::dom::object object; read_as(from, object)) {
        for (const auto [key, member] : object) {
            if (const auto rest = path_between(member, wanted)) return fmt::format(".{}{}", key, *rest);
        }
    }
    if (simdjson::dom::array array; read_as(from, array)) {
        size_t index = 0;
        for (const Element item : array) {
            if (const auto rest = path_between(item, wanted)) return fmt::format("[{}]{}", index, *rest);
            ++index;
        }
    }
    return std::nullopt;
}

bool parse_into(ParsedJson& parsed, std::string_view text) {
    simdjson::error_code error = parsed.parser.allocate(text.size(), deepest_json);
    if (error == simdjson::SUCCESS) error = parsed.parser.parse(text.data(), text.size()).get(parsed.root);
    if (error == simdjson::MEMALLOC) throw std::bad_alloc();
    if (error == simdjson::DEPTH_ERROR) fail_for_deep_json();
    return error == simdjson::SUCCESS;
}

} // namespace

JsonText::JsonText(std::span<const uint8_t> text) : parsed_(std::make_unique<ParsedJson>()) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    std::string_view letters(reinterpret_cast<const char*>(text.data()), text.size());
    const std::string_view whole = letters;
    if (letters.starts_with(byte_order_mark)) letters.remove_prefix(byte_order_mark.size());
    if (!parse_into(*parsed_, letters) && !parse_into(*parsed_, respell_refused_json(whole))) {
        fail("its JSON is too large to read");
    }
}

JsonText::~JsonText() = default;

Json JsonText::root() const {
    return {*parsed_, handle_of(parsed_->root)};
}

bool Json::is_object() const {
    return *this && element_of(handle_).is_object();
}

bool Json::is_text() const {
    return *this && element_of(handle_).is_string();
}

Json Json::required() const {
    if (!*this) fail("{} is missing", place());
    return *this;
}

Json Json::operator[](const char* key) const {
    if (!*this) return *this;
    simdjson::dom::object object;
    if (!read_as(element_of(handle_), object)) fail_to_be("an object");

    Json result = *this;
    Element member;
    // Some exporters write null for what they leave out.
    if (object.at_key(key).get(member) == simdjson::SUCCESS && !member.is_null()) {
        result.handle_ = handle_of(member);
    } else {
        result.absent_key_ = key;
    }
    return result;
}

std::vector<Json> Json::items() const {
    if (!*this) return {};
    simdjson::dom::array array;
    if (!read_as(element_of(handle_), array)) fail_to_be("an array");
    std::vector<Json> all;
    all.reserve(array.size());
    for (const Element item : array) all.emplace_back(*file_, handle_of(item));
    return all;
}

std::vector<std::pair<std::string_view, Json>> Json::members() const {
    if (!*this) return {};
    simdjson::dom::object object;
    if (!read_as(element_of(handle_), object)) fail_to_be("an object");
    std::vector<std::pair<std::string_view, Json>> all;
    for (const auto [key, member] : object) all.emplace_back(key, Json(*file_, handle_of(member)));
    return all;
}

int Json::whole(int fallback) const {
    if (!*this) return fallback;
    double value = 0;
    if (!read_as(element_of(handle_), value) || value < 0 || value > INT_MAX || value != std::floor(value)) {
        fail_to_be("a whole number within 0..2147483647");
    }
    return static_cast<int>(value);
}

int Json::index(const JsonList& list) const {
    const int value = whole(-1);
    if (value >= std::ssize(list.items)) {
        fail("{} is {}, out of range for {} {}", place(), value, list.size(), list.name);
    }
    return value;
}

float Json::number(float fallback) const {
    if (*this && !read_float(element_of(handle_), fallback)) fail_to_be("a finite number");
    return fallback;
}

std::vector<float> Json::all_numbers() const {
    std::vector<float> all;
    for (const Json& item : items()) all.push_back(item.number());
    return all;
}

void Json::read_numbers(std::span<float> numbers) const {
    const auto refuse = [&] { fail_to_be(fmt::format("{} finite numbers", numbers.size())); };
    simdjson::dom::array array;
    if (!read_as(element_of(handle_), array) || array.size() != numbers.size()) refuse();
    auto next = numbers.begin();
    for (const Element item : array) {
        if (!read_float(item, *next++)) refuse();
    }
}

std::string_view Json::text(std::string_view fallback) const {
    if (*this && !read_as(element_of(handle_), fallback)) fail_to_be("a string");
    return fallback;
}

bool Json::flag() const {
    bool value = false;
    if (*this && !read_as(element_of(handle_), value)) fail_to_be("true or false");
    return value;
}

std::string Json::place() const {
    std::string path = path_between(file_->root, handle_).value_or("");
    if (absent_key_) path += fmt::format(".{}", absent_key_);
    return path.starts_with('.') ? path.substr(1) : path;
}

void Json::fail_to_be(std::string_view what) const {
    fail("{} must be {}", place(), what);
}

} // namespace keel::gltf
