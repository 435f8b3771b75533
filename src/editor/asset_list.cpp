#include <keel/core/files.hpp>
#include <keel/scene/sprite.hpp>

#include "core/fail.hpp"
#include "editor/assets/asset_list_state.hpp"
#include "editor/assets/new_nodes.hpp"
#include "editor/edits.hpp"
#include "editor/ground/terrain_recipe.hpp"

namespace keel {
namespace {

void stand_named(Document& document, const std::string& name, const Placeable& thing, vec3 point) {
    add_named_node(document, name, [&] { return thing.stand(document.scene, {.position = point}); });
}

bool is_on_terrain(const Scene& scene, vec3 point) {
    // A point that a ray found is off by its rounding, which grows with distance and on steep ground.
    const float tolerance = 0.05f + glm::length(point) * 1e-4f;
    const std::optional<float> height = scene.ground_height(point.x, point.z);
    return height && std::abs(*height - point.y) <= tolerance;
}

Node add_picture(Scene& scene, const Texture& texture, vec3 point) {
    constexpr float decal_half_size = 4;
    if (is_on_terrain(scene, point)) return scene.add(Decal{texture, decal_half_size}).set_local_position(point);
    const Sprite sprite{.texture = texture};
    const float height = static_cast<float>(texture.image()->height()) / sprite.pixels_per_unit;
    return scene.add(sprite).set_local_position(point + vec3(0, height / 2, 0));
}

Job picture_job(Document& document, const std::filesystem::path& file, vec3 point) {
    const auto texture = std::make_shared<Texture>();
    return {"Loading " + to_utf8(file.filename()), [=](const Progress&) { *texture = load_texture(file); },
            [=, &document] {
                add_named_node(document, to_utf8(file.stem()),
                               [&] { return add_picture(document.scene, *texture, point); });
            }};
}

Job model_job(Document& document, const std::shared_ptr<ModelShelf>& shelf, const std::filesystem::path& file,
              vec3 point) {
    const auto model = std::make_shared<std::optional<Placeable>>();
    return {"Loading " + to_utf8(file.filename()), [=](const Progress&) { *model = shelf->load(file); },
            [=, &document] { stand_named(document, to_utf8(file.stem()), **model, point); }};
}

std::filesystem::path plain_absolute(const std::filesystem::path& path) {
    return std::filesystem::absolute(path.empty() ? "." : path).lexically_normal();
}

} // namespace

Node find_prototype(Document& document, std::string_view name) {
    for (const Node node : document.scene.prototypes().find_all(name)) {
        if (!node.parent() && is_in_level(node)) return node;
    }
    return {};
}

AssetList::AssetList() : state_(std::make_unique<State>()) {}
AssetList::~AssetList() = default;

void AssetList::State::rescan() {
    matching_files.reset();
    scan = scan_assets(folder);
    std::erase_if(chosen, [&](const AssetEntry& asset) {
        return asset.kind != AssetKind::Prototype && std::ranges::count(scan.files, asset) == 0;
    });
}

void AssetList::scan(const std::filesystem::path& folder) {
    state_->folder = plain_absolute(folder);
    state_->rescan();
}

std::vector<std::filesystem::path> AssetList::images() const {
    std::vector<std::filesystem::path> paths;
    for (const AssetEntry& asset : files()) {
        if (asset.kind == AssetKind::Image) paths.push_back(asset.file);
    }
    return paths;
}

const std::vector<AssetEntry>& AssetList::files() const {
    return state_->scan.files;
}

const std::filesystem::path& AssetList::folder() const {
    return state_->folder;
}

const std::vector<AssetEntry>& AssetList::chosen() const {
    return state_->chosen;
}

void AssetList::choose(std::vector<AssetEntry> assets) {
    state_->chosen = std::move(assets);
}

std::vector<Placeable> AssetList::load_chosen(Document& document) {
    std::vector<Placeable> things;
    for (const AssetEntry& asset : chosen()) {
        if (asset.kind == AssetKind::Model) things.push_back(state_->shelf->load(asset.file));
        if (asset.kind != AssetKind::Prototype) continue;
        if (const Node prototype = find_prototype(document, asset.name)) things.emplace_back(prototype);
    }
    return things;
}

void AssetList::read_chosen_ahead(const StartJob& start_job) {
    if (state_->read_ahead == chosen()) return;
    state_->read_ahead = chosen();
    for (const AssetEntry& asset : chosen()) {
        if (asset.kind != AssetKind::Model || state_->shelf->find(asset.file)) continue;
        start_job(
            {"Loading " + asset.name, [shelf = state_->shelf, asset](const Progress&) { shelf->load(asset.file); }});
    }
}

void AssetList::place_chosen(Document& document, vec3 point, const StartJob& start_job) {
    if (chosen().empty()) fail("Choose something in the asset list first");
    const AssetEntry& asset = chosen().back();
    if (asset.kind != AssetKind::Prototype) return place_file(document, asset.file, point, start_job);
    const Node prototype = find_prototype(document, asset.name);
    if (!prototype) fail("{}: there is no longer such a prototype", asset.name);
    stand_named(document, asset.name, Placeable(prototype), point);
}

void AssetList::place_file(Document& document, const std::filesystem::path& file, vec3 point,
                           const StartJob& start_job) {
    const std::optional<AssetKind> kind = asset_kind_of(file);
    if (!kind) fail("{}: is not a model, an image or a heightmap", to_utf8(file));
    const std::filesystem::path path = plain_absolute(file);
    if (kind == AssetKind::Image) {
        start_job(picture_job(document, path, point));
    } else if (kind == AssetKind::Heightmap) {
        start_job(terrain_job(document, {.source = TerrainSource::Heightmap, .file = path, .position = point}));
    } else if (const std::optional<Placeable> model = state_->shelf->find(path)) {
        stand_named(document, to_utf8(path.stem()), *model, point);
    } else {
        start_job(model_job(document, state_->shelf, path, point));
    }
}

} // namespace keel
