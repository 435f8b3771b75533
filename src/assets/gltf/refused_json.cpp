#include "assets/gltf/refused_json.hpp"

#include "core/fail.hpp"

#include <nlohmann/json.hpp>

namespace keel::gltf {
namespace {

/// Writing it out again recurses.
void check_nesting(const nlohmann::json& value, size_t depth) {
    if (depth > deepest_json) fail_for_deep_json();
    if (!value.is_structured()) return;
    for (const nlohmann::json& inner : value) check_nesting(inner, depth + 1);
}

} // namespace

void fail_for_deep_json() {
    fail("its JSON is nested more than {} deep", deepest_json);
}

std::string respell_refused_json(std::string_view text) {
    try {
        const auto root = nlohmann::json::parse(text);
        check_nesting(root, 0);
        return root.dump();
    } catch (const nlohmann::json::parse_error& error) {
        if (error.byte > text.size()) fail("is cut short: its JSON stops after {} bytes", text.size());
        fail("is not a glTF file: it is not valid UTF-8 JSON at byte {}", error.byte);
    } catch (const nlohmann::json::out_of_range&) {
        fail("its JSON holds a number that is too large");
    }
}

} // namespace keel::gltf
