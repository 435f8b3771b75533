// An input is a level's JSON and the unpacked contents of its bulk files, so that no checksum stands in the way.
#include <keel/core/files.hpp>
#include <keel/level/level_file.hpp>
#include <keel/level/level_info.hpp>
#include <keel/scene/animator.hpp>

#include "document.hpp"
#include "level/level_store.hpp"
#include "level/store/bulk_file.hpp"
#include "level/store/content_hash.hpp"
#include "target.hpp"

#include <fmt/core.h>

namespace keel::fuzz {
namespace {

std::string level_as_input(const std::filesystem::path& level) {
    Document document(read_text(level));
    for (const std::filesystem::path& file : read_level_info(level).files) {
        if (file.extension() != bulk_extension) continue;
        const std::string reference = to_utf8(file.parent_path().filename() / file.filename());
        for (size_t at = 0; (at = document.text.find(reference, at)) != std::string::npos;) {
            document.text.replace(at, reference.size(), fmt::format("{}.zst", document.parts.size()));
        }
        document.parts.emplace_back(as_text(read_bulk_file(file, max_bulk_bytes)));
    }
    return document.joined();
}

/// The harbour, and each of its top nodes alone, since small inputs run sooner.
std::vector<std::string> prepare_levels(const std::filesystem::path& scratch) {
    using enum std::filesystem::copy_options;
    std::filesystem::copy(harbour_folder(), scratch, recursive | overwrite_existing);
    std::vector seeds{level_as_input(scratch / "harbour.json")};
    for (size_t kept = 0, count = 1; kept < count; ++kept) {
        Scene scene;
        const std::vector<Node> tops = load_level(scene, scratch / "harbour.json");
        count = tops.size();
        for (const Node top : tops) {
            if (top != tops[kept]) top.destroy();
        }
        save_level(scene, scratch / "seed.json");
        seeds.push_back(level_as_input(scratch / "seed.json"));
    }
    seeds.emplace_back(
        "\xEF\xBB\xBF{/* by hand */ \"nodes\": [{\"rotation\": {\"yaw\": 90, \"roll\": 5},\r\n"
        R"("tint": "#ff8000", "model": {"file": "art\tank.gltf"},},], // end)"
        "\n\"keel_level\": 1}");
    return seeds;
}

void run_level(std::string_view input, const std::filesystem::path& scratch) {
    const Document document(input);
    const std::filesystem::path level = scratch / "level.json";
    const auto bulk_path = [&](size_t part) { return scratch / fmt::format("{}.zst", part); };
    write_file(level, document.text);
    size_t part = 0;
    for (const std::string& bytes : document.parts) {
        write_file(bulk_path(part++), compress_bulk({reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size()}));
    }
    while (std::filesystem::remove(bulk_path(part))) ++part;

    Scene scene;
    if (!accepts([&] { load_level(scene, level); })) {
        require(scene.node_count() == 0, "a level that is refused adds no node");
        return;
    }
    read_level_info(level);
    // In a folder of its own, where no other level has to be searched for the bulk files that it names.
    const std::filesystem::path saved = scratch / "saved" / "level.json";
    std::filesystem::create_directory(saved.parent_path());
    save_level(scene, saved);
    const std::string first = read_text(saved);
    Scene again;
    load_level(again, saved);
    save_level(again, saved);
    const std::string second = read_text(saved);
    if (second != first) write_file(scratch / "first-save.json", first);
    require(second == first, "a saved level loads and saves as the same bytes");

    accepts([&] {
        advance_animations(scene, 0.3f);
        measure_subtrees(scene.top_nodes());
    });
}

} // namespace

Target level_target() {
    return {"level", prepare_levels, run_level, true};
}

} // namespace keel::fuzz
