#include "assets/gltf/schema.hpp"

#include "core/fail.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cfloat>
#include <climits>
#include <cmath>

namespace keel::gltf {
namespace {

enum class Kind { Index, Whole, Number, Numbers, Text, Flag };

/// In a path, `*` is each element of an array, `?` each member of an object, and `!` ends a member that must be there.
struct Rule {
    std::string_view path;
    Kind kind;
    const char* list = nullptr; ///< What an index counts in.
    size_t length = 0;          ///< How many numbers there are.
};

constexpr Rule schema_rules[] = {
    {"scene", Kind::Index, "scenes"},
    {"scenes/*/nodes/*", Kind::Index, "nodes"},
    {"nodes/*/children/*", Kind::Index, "nodes"},
    {"nodes/*/mesh", Kind::Index, "meshes"},
    {"nodes/*/skin", Kind::Index, "skins"},
    {"nodes/*/camera", Kind::Index, "cameras"},
    {"nodes/*/matrix", Kind::Numbers, nullptr, 16},
    {"nodes/*/translation", Kind::Numbers, nullptr, 3},
    {"nodes/*/rotation", Kind::Numbers, nullptr, 4},
    {"nodes/*/scale", Kind::Numbers, nullptr, 3},
    {"nodes/*/weights/*", Kind::Number},
    {"skins/*/joints!/*", Kind::Index, "nodes"},
    {"skins/*/inverseBindMatrices", Kind::Index, "accessors"},
    {"meshes/*/weights/*", Kind::Number},
    {"meshes/*/primitives!/*/attributes!/?", Kind::Index, "accessors"},
    {"meshes/*/primitives/*/targets/*/?", Kind::Index, "accessors"},
    {"meshes/*/primitives/*/indices", Kind::Index, "accessors"},
    {"meshes/*/primitives/*/material", Kind::Index, "materials"},
    {"meshes/*/primitives/*/mode", Kind::Whole},
    {"accessors/*/bufferView", Kind::Index, "bufferViews"},
    {"accessors/*/byteOffset", Kind::Whole},
    {"accessors/*/componentType!", Kind::Whole},
    {"accessors/*/count!", Kind::Whole},
    {"accessors/*/normalized", Kind::Flag},
    {"accessors/*/sparse/count!", Kind::Whole},
    {"accessors/*/sparse/indices!/bufferView!", Kind::Index, "bufferViews"},
    {"accessors/*/sparse/indices/byteOffset", Kind::Whole},
    {"accessors/*/sparse/indices/componentType!", Kind::Whole},
    {"accessors/*/sparse/values!/bufferView!", Kind::Index, "bufferViews"},
    {"accessors/*/sparse/values/byteOffset", Kind::Whole},
    {"bufferViews/*/buffer!", Kind::Index, "buffers"},
    {"bufferViews/*/byteOffset", Kind::Whole},
    {"bufferViews/*/byteLength!", Kind::Whole},
    {"bufferViews/*/byteStride", Kind::Whole},
    {"buffers/*/byteLength!", Kind::Whole},
    {"buffers/*/uri", Kind::Text},
    {"materials/*/alphaMode", Kind::Text},
    {"materials/*/alphaCutoff", Kind::Number},
    {"materials/*/doubleSided", Kind::Flag},
    {"materials/*/normalTexture/index!", Kind::Index, "textures"},
    {"materials/*/occlusionTexture/index!", Kind::Index, "textures"},
    {"materials/*/emissiveTexture/index!", Kind::Index, "textures"},
    {"materials/*/pbrMetallicRoughness/metallicRoughnessTexture/index!", Kind::Index, "textures"},
    {"materials/*/pbrMetallicRoughness/baseColorFactor", Kind::Numbers, nullptr, 4},
    {"materials/*/pbrMetallicRoughness/baseColorTexture/index!", Kind::Index, "textures"},
    {"materials/*/pbrMetallicRoughness/baseColorTexture/texCoord", Kind::Whole},
    {"materials/*/pbrMetallicRoughness/baseColorTexture/extensions/KHR_texture_transform/texCoord", Kind::Whole},
    {"materials/*/pbrMetallicRoughness/baseColorTexture/extensions/KHR_texture_transform/rotation", Kind::Number},
    {"materials/*/pbrMetallicRoughness/baseColorTexture/extensions/KHR_texture_transform/offset", Kind::Numbers,
     nullptr, 2},
    {"materials/*/pbrMetallicRoughness/baseColorTexture/extensions/KHR_texture_transform/scale", Kind::Numbers, nullptr,
     2},
    {"textures/*/source", Kind::Index, "images"},
    {"textures/*/sampler", Kind::Index, "samplers"},
    {"images/*/bufferView", Kind::Index, "bufferViews"},
    {"samplers/*/magFilter", Kind::Whole},
    {"samplers/*/minFilter", Kind::Whole},
    {"samplers/*/wrapS", Kind::Whole},
    {"samplers/*/wrapT", Kind::Whole},
    {"animations/*/channels/*/target/node", Kind::Index, "nodes"},
    {"animations/*/samplers/*/input!", Kind::Index, "accessors"},
    {"animations/*/samplers/*/output!", Kind::Index, "accessors"},
    {"extensionsRequired/*", Kind::Text},
};

/// Where a value is, kept as a chain on the stack and spelled out only for an error.
struct Place {
    const Place* parent = nullptr;
    std::string_view key{}; ///< Empty for an element of an array.
    size_t index = 0;

    std::string text() const {
        if (!parent) return "";
        if (key.empty()) return fmt::format("{}[{}]", parent->text(), index);
        return fmt::format("{}{}{}", parent->text(), parent->parent ? "." : "", key);
    }
};

void expect(bool holds, const Place& place, std::string_view what) {
    if (!holds) fail("{} must be {}", place.text(), what);
}

bool fits_float(const Json& value) {
    return value.is_number() && std::abs(value.get<double>()) <= FLT_MAX;
}

size_t make_whole(Json& value, const Place& place) {
    const double number = value.is_number() ? value.get<double>() : -1;
    expect(number >= 0 && number <= INT_MAX && number == std::floor(number), place,
           "a whole number within 0..2147483647");
    value = static_cast<size_t>(number);
    return static_cast<size_t>(number);
}

class RuleCheck {
public:
    RuleCheck(const Json& root, const Rule& rule) : rule_(rule) {
        const auto list = rule.list ? root.find(rule.list) : root.end();
        if (list != root.end() && list->is_array()) list_size_ = list->size();
    }

    void follow(Json& value, std::string_view path, const Place& place) const {
        if (path.empty()) return check_value(value, place);
        const std::string_view step = path.substr(0, path.find('/'));
        path.remove_prefix(std::min(step.size() + 1, path.size()));

        if (step == "*") {
            expect(value.is_array(), place, "an array");
            for (size_t i = 0; i < value.size(); ++i) follow(value[i], path, {&place, {}, i});
            return;
        }
        expect(value.is_object(), place, "an object");
        if (step != "?") return follow_member(value, step, path, place);
        for (auto member = value.begin(); member != value.end(); ++member)
            follow(*member, path, {&place, member.key()});
    }

private:
    void follow_member(Json& object, std::string_view step, std::string_view path, const Place& parent) const {
        const Place place{&parent, step.substr(0, step.find('!'))};
        const auto member = object.find(place.key);
        if (member != object.end() && !member->is_null()) return follow(*member, path, place);
        if (step.ends_with('!')) fail("{} is missing", place.text());
        // Some exporters write null for what they leave out.
        if (member != object.end()) object.erase(member);
    }

    void check_value(Json& value, const Place& place) const {
        switch (rule_.kind) {
            case Kind::Index:
                if (const size_t index = make_whole(value, place); index >= list_size_) {
                    fail("{} is {}, out of range for {} {}", place.text(), index, list_size_, rule_.list);
                }
                break;
            case Kind::Numbers:
                if (!value.is_array() || value.size() != rule_.length ||
                    !std::all_of(value.begin(), value.end(), fits_float)) {
                    fail("{} must be {} finite numbers", place.text(), rule_.length);
                }
                break;
            case Kind::Whole:
                make_whole(value, place);
                break;
            case Kind::Number:
                expect(fits_float(value), place, "a finite number");
                break;
            case Kind::Text:
                expect(value.is_string(), place, "a string");
                break;
            case Kind::Flag:
                expect(value.is_boolean(), place, "true or false");
                break;
        }
    }

    const Rule& rule_;
    size_t list_size_ = 0;
};

/// tinygltf copies extras and extensions by recursion.
void check_nesting(const Json& value, int depth) {
    constexpr int deepest = 128;
    if (depth > deepest) fail("its JSON is nested more than {} deep", deepest);
    if (!value.is_structured()) return;
    for (const Json& inner : value) check_nesting(inner, depth + 1);
}

} // namespace

void check_schema(Json& root) {
    check_nesting(root, 0);
    for (const Rule& rule : schema_rules) RuleCheck(root, rule).follow(root, rule.path, {});
}

} // namespace keel::gltf
