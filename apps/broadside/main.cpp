#include "game.hpp"
#include "islands.hpp"
#include "ship_model.hpp"
#include "shipyard.hpp"
#include "voyage.hpp"

#include <keel/keel.hpp>

#include <cstdlib>
#include <iostream>

namespace broadside {
namespace {

constexpr const char* controls = R"(Broadside
  W S, Up Down      ahead and astern
  A D, Left Right   steer
  mouse             aim; click to fire
  wheel             zoom
  Escape            quit
)";

/// In the build tree; once installed, in the working directory. No path may be compiled in.
std::filesystem::path picture_file() {
    const std::filesystem::path build_tree = program_folder().parent_path();
    return exists(build_tree / "CMakeCache.txt") ? build_tree / "broadside.png" : "broadside.png";
}

void print_statistics(const FrameReport& frame) {
    std::cout << "Last frame, on " << frame.device << ": " << frame.culling.drawn << " of " << frame.culling.objects
              << " objects, " << frame.draw_calls << " draw calls, " << frame.triangles << " triangles, "
              << std::lround(frame.seconds * 1000) << " ms\n";
}

[[noreturn]] void refuse_option(std::string_view option, std::string_view wanted, const std::string& text) {
    std::cerr << "error: " << option << ": needs " << wanted << ", not \"" << text << "\" (see --help)\n";
    std::exit(2);
}

HeightmapOptions heightmap_options(const std::string& encoding, const std::string& size, const std::string& order) {
    HeightmapOptions options;
    if (!encoding.empty()) {
        if (encoding != "terrain-rgb" && encoding != "terrarium")
            refuse_option("--encoding", "terrain-rgb or terrarium", encoding);
        options.encoding = encoding == "terrarium" ? HeightEncoding::Terrarium : HeightEncoding::TerrainRgb;
    }
    if (!order.empty()) {
        if (order != "little" && order != "big") refuse_option("--byte-order", "little or big", order);
        options.byte_order = order == "big" ? ByteOrder::Big : ByteOrder::Little;
    }
    if (!size.empty()) {
        options.raw_size = parse_size(size, max_terrain_side);
        if (!options.raw_size) refuse_option("--raw-size", "WxH", size);
    }
    return options;
}

int play(int argc, char** argv) {
    std::filesystem::path terrain_file;
    std::filesystem::path ship_file;
    std::string encoding;
    std::string raw_size;
    std::string byte_order;
    int seed = 1;
    App app(argc, argv,
            {.title = "Broadside",
             .options = {{"--terrain", &terrain_file, "A heightmap to flood and sail"},
                         {"--encoding", &encoding, "Of a colour heightmap: terrain-rgb or terrarium"},
                         {"--raw-size", &raw_size, "Of a RAW heightmap that is not square: WxH"},
                         {"--byte-order", &byte_order, "Of a RAW heightmap: little or big"},
                         {"--ship", &ship_file, "A glTF model to sail it in"},
                         {"--seed", &seed, "Chooses the islands and where the monsters live"}},
             .without_display = HeadlessRun{.frames = voyage_ticks, .screenshot = picture_file()}});

    const HeightmapOptions file = heightmap_options(encoding, raw_size, byte_order);
    const Model ship = ship_file.empty() ? make_ship_model() : load_ship(ship_file);
    Game game(app.camera(),
              terrain_file.empty() ? generate_islands(seed) : flood(load_terrain(terrain_file, {.file = file}), seed),
              ship, seed);
    std::cout << controls << std::flush;

    const int status = app.run([&](float dt) {
        if (app.is_headless()) play_voyage(app.ticks(), game, app.view(), app.input());
        if (app.input().pressed(Key::Escape)) app.quit();
        game.update(app.input(), app.mouse_ray(), dt);
    });
    // A first frame also compiles the shaders, so it is a second that is worth timing.
    if (app.frame_stats().frames_drawn == 1) app.screenshot();
    print_statistics(app.frame_stats());
    return status;
}

} // namespace
} // namespace broadside

int main(int argc, char** argv) {
    return broadside::play(argc, argv);
}
