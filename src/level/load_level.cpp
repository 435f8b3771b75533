#include <keel/core/files.hpp>
#include <keel/level/level_file.hpp>
#include <keel/level/level_info.hpp>

#include "core/out_of_memory.hpp"
#include "level/level_messages.hpp"
#include "level/nodes/node_basics.hpp"
#include "level/nodes/tree_reader.hpp"
#include "level/text/json_fault.hpp"
#include "level/text/level_limits.hpp"
#include "level/text/typed_text.hpp"
#include "scene/content_checks.hpp"
#include "scene/scene_data.hpp"

#include <set>
#include <sstream>
#include <unordered_set>

namespace keel {
namespace {

/// From the bare text, because nothing else can be assumed of a later format.
void refuse_newer_level(std::string_view text, size_t version_offset) {
    if (version_offset == 0) return;
    const size_t start = next_token_start(text, version_offset);
    const std::string_view number = text.substr(start, text.find_first_not_of("0123456789.", start) - start);
    // Apple's from_chars reads only integers.
    std::istringstream digits{std::string(number)};
    digits.imbue(std::locale::classic());
    double version = 0;
    digits >> version;
    if (version <= level_version) return;
    throw ValueError(static_cast<uint32_t>(start),
                     fmt::format("this level is of version {}, and this Keel reads up to version {}; use a newer Keel",
                                 number, level_version));
}

[[noreturn]] void refuse_other_json(size_t offset) {
    throw ValueError(static_cast<uint32_t>(offset),
                     fmt::format("this JSON is not a Keel level, which has \"keel_level\": {}", level_version));
}

JsonTokens parse_level(std::span<char> letters, const LevelOptions& options) {
    const std::string_view text(letters.data(), letters.size());
    float reached = 0;
    const auto report = [&](float share) { LevelStage{options, 0, 0.4f}(reached = std::max(reached, share)); };
    // A file as Keel wrote it needs no tidying. Only a backslash can parse and yet be misread.
    std::optional<JsonTokens> json;
    if (text.find('\\') == std::string_view::npos) json = JsonTokens::parse(text, report);
    if (!json) {
        refuse_newer_level(text, tidy_typed_text(letters));
        json = JsonTokens::parse(text, report);
    }
    if (json) return std::move(*json);
    refuse_faulty_json(text);
    refuse_other_json(next_token_start(text, 0));
}

void check_level_version(const JsonTokens& json, std::string_view text) {
    const auto found = json.find(JsonTokens::top, "keel_level");
    if (!found) refuse_other_json(json.offset(JsonTokens::top));
    refuse_newer_level(text, json.offset(*found));
    const Value version = json.value(*found);
    if (version != Value{int64_t{level_version}} && version != Value{double{level_version}}) {
        throw ValueError(version.offset, fmt::format("\"keel_level\" should be the number {}", level_version));
    }
}

/// All but the nodes and prototypes.
Value::Object read_level_head(const JsonTokens& json) {
    std::vector<std::string_view> keys{"keel_level", "environment"};
    keys.insert(keys.end(), resource_tables.begin(), resource_tables.end());
    keys.insert(keys.end(), {"prototypes", "nodes"});
    // The keys come first, so that a misspelt "nodes" is not blamed for how deep it nests.
    for (JsonTokens::Index key = 1; key != json.after(JsonTokens::top); key = json.after(key + 1)) {
        if (std::ranges::find(keys, json.text(key)) != keys.end()) continue;
        throw ValueError(json.offset(key), unknown_key_message(json.text(key), keys));
    }
    return json.members(JsonTokens::top, {"prototypes", "nodes"});
}

Environment read_environment(const Value::Object& head, NodeReader& reader) {
    Environment environment;
    const auto found = std::ranges::find(head, "environment", &Member::key);
    if (found == head.end()) return environment;
    Member member = *found;
    at_offset(member.offset, [&] {
        reader.resolve(member.value);
        apply_fields({Value::Object{member}},
                     [&](Fields& fields) { fields.group(member.key, [&] { describe(fields, environment); }); });
        check_content(environment);
    });
    return environment;
}

void remove_replaced_prototypes(std::span<const Node> earlier, std::span<const Node> loaded) {
    std::unordered_set<std::string> names;
    for (const Node prototype : loaded) names.insert(prototype.name());
    for (const Node prototype : earlier) {
        if (prototype && names.contains(prototype.name())) prototype.destroy();
    }
}

std::vector<Node> build_level(Scene& scene, const JsonTokens& json, const LevelReader& files,
                              const LevelOptions& options) {
    const Value::Object head = read_level_head(json);
    ResourceReader resources(head, files);
    NodeReader reader(scene, resources);
    ModelReader models(reader, files);
    TreeReader prototypes(json, "prototypes", models, reader.order(), 0);
    TreeReader nodes(json, "nodes", models, reader.order(), prototypes.size());

    std::vector<Node> earlier_prototypes;
    if (prototypes.size() > 0) {
        earlier_prototypes = scene.prototypes().top_nodes();
        prototypes.build(scene.prototypes(), LevelStage{options, 0.4f, 0.45f});
    }
    nodes.build(scene, LevelStage{options, 0.45f, 0.85f});
    reader.finish(LevelStage{options, 0.85f, 1});
    const Environment environment = read_environment(head, reader);
    models.finish();
    if (options.progress) options.progress(1);

    // Nothing can be refused from here on.
    scene.environment() = environment;
    remove_replaced_prototypes(earlier_prototypes, prototypes.release());
    return nodes.release();
}

/// A behaviour's field may be called "file" too, and is then only text.
std::vector<std::filesystem::path> files_named_in(const JsonTokens& json, const LevelReader& files) {
    std::set<std::filesystem::path> named;
    // Each with whether it is among nodes, since a table may have an entry of any name.
    std::vector<std::pair<JsonTokens::Index, bool>> open{{JsonTokens::top, false}};
    while (!open.empty()) {
        const auto [token, is_in_node] = open.back();
        open.pop_back();
        const bool has_keys = json.kind(token) == JsonTokens::Kind::Object;
        for (JsonTokens::Index next = token + 1; next != json.after(token); next = json.after(next)) {
            const std::string_view key = has_keys ? json.text(next++) : std::string_view();
            if (json.kind(next) >= JsonTokens::Kind::List && !(is_in_node && key == "behaviours")) {
                open.emplace_back(next, token == JsonTokens::top ? key == "nodes" || key == "prototypes" : is_in_node);
            } else if (key == "file" && json.kind(next) == JsonTokens::Kind::Text && !json.text(next).empty()) {
                named.insert(files.resolve(json.text(next)));
            }
        }
    }
    return {named.begin(), named.end()};
}

/// Gives `use` the parsed file, and adds the place in it to any ValueError.
template <class Use>
auto with_parsed_level(const std::filesystem::path& path, const LevelOptions& options, const Use& use) {
    if (options.progress) options.progress(0);
    std::vector<uint8_t> bytes = read_file(path, max_level_bytes);
    const size_t size = bytes.size();
    bytes.resize(size + JsonTokens::padding);
    const std::span letters(reinterpret_cast<char*>(bytes.data()), size);
    const std::string_view text(letters.data(), letters.size());
    try {
        const JsonTokens json = parse_level(letters, options);
        check_level_version(json, text);
        return use(json, LevelReader(path));
    } catch (const ValueError& error) {
        fail_in_level(fmt::format("{}:{}", to_utf8(path), line_and_column(text, error.offset)), error.what());
    } catch (const std::bad_alloc&) {
        fail_for_memory(to_utf8(path));
    }
}

} // namespace

std::vector<Node> load_level(Scene& scene, const std::filesystem::path& path, const LevelOptions& options) {
    return with_parsed_level(path, options, [&](const JsonTokens& json, const LevelReader& files) {
        return build_level(scene, json, files, options);
    });
}

LevelInfo read_level_info(const std::filesystem::path& path) {
    return with_parsed_level(path, {}, [](const JsonTokens& json, const LevelReader& files) {
        return LevelInfo{level_version, files_named_in(json, files)};
    });
}

} // namespace keel
