#include "level/nodes/plain_nodes.hpp"

#include "gameplay/fields/field_numbers.hpp"
#include "scene/scene_data.hpp"

namespace keel {
namespace {

// Each returns false for a value that is not ordinary, or a key that has come before.

bool read_plain(const JsonTokens& json, JsonTokens::Index value, std::optional<std::string_view>& text) {
    if (text || json.kind(value) != JsonTokens::Kind::Text) return false;
    text = json.text(value);
    return true;
}

template <class Numbers>
bool read_plain(const JsonTokens& json, JsonTokens::Index value, std::optional<Numbers>& numbers) {
    if (numbers || json.kind(value) != JsonTokens::Kind::List) return false;
    const auto fields = numbers_of(numbers.emplace());
    if (json.after(value) != value + 1 + fields.size()) return false;
    for (float* field : fields) {
        const std::optional<double> number = json.number(++value);
        if (!number || std::abs(*number) > std::numeric_limits<float>::max()) return false;
        *field = static_cast<float>(*number);
    }
    return true;
}

} // namespace

struct PlainNodes::Plain {
    std::optional<std::string_view> name;
    std::optional<vec3> position;
    std::optional<quat> rotation;
    std::optional<vec3> scale;
    LookNames look;
    bool has_children = false;
};

bool PlainNodes::read_member(JsonTokens::Index key, Plain& plain) const {
    const std::string_view name = json_.text(key);
    const JsonTokens::Index value = key + 1;
    if (name == "name") return read_plain(json_, value, plain.name);
    if (name == "position") return read_plain(json_, value, plain.position);
    if (name == "rotation") return read_plain(json_, value, plain.rotation) && *plain.rotation != quat(0, 0, 0, 0);
    if (name == "scale") return read_plain(json_, value, plain.scale);
    if (name == "mesh") return read_plain(json_, value, plain.look[0]);
    if (name == "material") return read_plain(json_, value, plain.look[1]);
    return name == "children" && !std::exchange(plain.has_children, true);
}

bool PlainNodes::try_make(Scene& scene, JsonTokens::Index object, Node& made) {
    wanted_.reset();
    Plain plain;
    for (JsonTokens::Index key = object + 1; key != json_.after(object); key = json_.after(key + 1)) {
        if (!read_member(key, plain)) return false;
    }
    const auto example = examples_.find(plain.look);
    if (example == examples_.end()) {
        wanted_ = plain.look;
        return false;
    }

    made = scene.add(plain.name.value_or(std::string_view()));
    made.set_local_transform(
        {plain.position.value_or(vec3(0)), plain.rotation.value_or(no_rotation), plain.scale.value_or(vec3(1))});
    SceneData& data = scene.data();
    const LookId look = data.appearances[SceneData::slot_of(example->second)].look;
    data.set_look(SceneData::slot_of(made), data.looks.acquire(data.looks, look));
    return true;
}

void PlainNodes::learn_look(Node node) {
    if (wanted_) examples_.emplace(*wanted_, node);
}

} // namespace keel
