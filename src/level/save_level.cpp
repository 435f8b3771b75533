#include <keel/core/files.hpp>
#include <keel/level/level_file.hpp>

#include "gameplay/fields/component_types.hpp"
#include "level/level_messages.hpp"
#include "level/nodes/tree_writer.hpp"
#include "level/text/level_limits.hpp"
#include "scene/content_checks.hpp"
#include "scene/scene_data.hpp"

namespace keel {
namespace {

Value capture_environment(Environment environment) {
    check_content(environment);
    return capture_fields([&](Fields& fields) { describe(fields, environment); });
}

/// The start of the file, up to and with the comma after its last table.
std::string level_head(Value environment, const Value::Object& tables) {
    JsonWriter json;
    json.open('{');
    json.member({"keel_level", {int64_t{level_version}}});
    json.member({"environment", std::move(environment)});
    for (const Member& table : tables) {
        json.key(table.key);
        json.open('{');
        for (const Member& entry : std::get<Value::Object>(table.value.held)) json.member(entry);
        json.close('}');
    }
    return json.take() + ',';
}

std::string level_text(const Scene& scene, LevelWriter& files, const LevelOptions& options) {
    ResourceWriter resources(files);
    NodeWriter writer(resources);
    ModelWriter models(writer, files);
    std::optional<TreeWriter> prototypes;
    if (scene.data().prototypes) prototypes.emplace(*scene.data().prototypes, models, writer.order());
    TreeWriter nodes(scene, models, writer.order());
    writer.give_ids();
    Value environment = capture_environment(scene.environment());
    writer.refer(environment);

    // The nodes are written first, because they decide what the tables above them hold.
    JsonWriter json;
    json.open('{');
    json.take();
    if (prototypes && prototypes->size() > 0) {
        json.key("prototypes");
        prototypes->write(json, LevelStage{options, 0.1f, 0.2f});
    }
    json.key("nodes");
    nodes.write(json, LevelStage{options, 0.2f, 0.8f});
    json.close('}');

    std::string text = json.take() + '\n';
    text.insert(0, level_head(std::move(environment), resources.tables()));
    check_level_size(text.size());
    return text;
}

} // namespace

void save_level(const Scene& scene, const std::filesystem::path& path, const LevelOptions& options) {
    const LevelStage whole{options, 0, 1};
    whole(0);
    LevelWriter files(path);
    std::string text;
    try {
        text = level_text(scene, files, options);
    } catch (const Error& error) {
        fail_in_level(to_utf8(path), error.what());
    }
    whole(0.9f);
    files.commit(text);
    whole(1);
}

} // namespace keel
