// An input is a .glb file, or JSON and its first buffer. That is read as a .gltf if it names "0.bin", else as a .glb.
#include <keel/assets/model.hpp>
#include <keel/core/files.hpp>
#include <keel/level/level_info.hpp>
#include <keel/scene/animator.hpp>
#include <keel/scene/scene.hpp>

#include "assets/gltf/uri.hpp"
#include "core/little_endian.hpp"
#include "document.hpp"
#include "level/store/content_hash.hpp"
#include "target.hpp"

namespace keel::fuzz {
namespace {

constexpr std::string_view buffer_file = "0.bin";

std::string word_bytes(size_t word) {
    std::vector<uint8_t> bytes;
    append_little_endian(bytes, word, sizeof(uint32_t));
    return std::string(as_text(bytes));
}

std::string glb_of(const std::string& json, const std::string& buffer) {
    constexpr size_t header_bytes = 12;
    const std::string chunks =
        word_bytes(json.size()) + "JSON" + json + word_bytes(buffer.size()) + "BIN" + '\0' + buffer;
    return "glTF" + word_bytes(2) + word_bytes(header_bytes + chunks.size()) + chunks;
}

/// Adds the model as it is, and in each of the forms that have its first data URI's bytes in the open.
void add_gltf_seeds(const std::string& json, std::vector<std::string>& seeds) {
    constexpr std::string_view key = R"(, "uri": ")";
    const size_t member = json.find(std::string(key) + "data:");
    const size_t start = member + key.size();
    const size_t length = json.find('"', start) - start;
    Document document(json);
    document.parts.emplace_back(as_text(gltf::decode_data_uri(json.substr(start, length)).value()));
    seeds.push_back(json);
    document.text.replace(start, length, buffer_file);
    seeds.push_back(document.joined());
    document.text.erase(member, key.size() + buffer_file.size() + 1);
    seeds.push_back(document.joined());
    seeds.push_back(glb_of(document.text, document.parts[0]));
}

std::vector<std::string> prepare_models(const std::filesystem::path& scratch) {
    const std::filesystem::path art = harbour_folder() / "art";
    write_file(scratch / "tiles.png", read_file(art / "tiles.png"));
    std::vector<std::string> seeds;
    for (const auto& model :
         {art / "arm.gltf", art / "tank.gltf", path_from_utf8(KEEL_SOURCE_DIR) / "fuzz/seed.gltf"}) {
        write_file(scratch / "model.gltf", read_file(model));
        load_model(scratch / "model.gltf"); // A seed that is refused would teach little.
        add_gltf_seeds(read_text(model), seeds);
    }
    return seeds;
}

std::filesystem::path write_model(const Document& document, const std::filesystem::path& scratch) {
    const bool is_packed = !document.parts.empty() && document.text.find(buffer_file) == std::string::npos;
    std::filesystem::path model = scratch / (is_packed ? "model.glb" : "model.gltf");
    write_file(model, is_packed ? glb_of(document.text, document.parts[0]) : document.text);
    if (!is_packed) write_file(scratch / buffer_file, document.parts.empty() ? "" : document.parts[0]);
    return model;
}

void run_gltf(std::string_view input, const std::filesystem::path& scratch) {
    Model model;
    if (!accepts([&] { model = load_model(write_model(Document(input), scratch)); })) return;
    Scene scene;
    const Node top = scene.add(model);
    require(measure_subtrees({&top, 1}).triangles == model.triangle_count(), "a scene has all of a model's triangles");
    model.bounds();
    for (size_t clip = 0; clip < model.clips.size(); ++clip) {
        top.get<Animator>().play(clip, {.fade = 0.5f});
        advance_animations(scene, 0.3f);
        top.world_bounds();
    }
}

} // namespace

Target gltf_target() {
    return {"gltf", prepare_models, run_gltf, true};
}

} // namespace keel::fuzz
