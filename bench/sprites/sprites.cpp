#include "cases.hpp"
#include "sprites/workload.hpp"

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace bench {
namespace {

keel::Image first_picture(SpriteDrawing& drawing, const SpriteWorkload& workload) {
    drawing.submit(workload.frames[0]);
    return drawing.picture();
}

void check_same_picture(const keel::Image& ours, const keel::Image& theirs) {
    size_t different = 0;
    size_t lit = 0;
    for (size_t i = 0; i < ours.pixels().size(); ++i) {
        const keel::Pixel a = ours.pixels()[i];
        const keel::Pixel b = theirs.pixels()[i];
        different += std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) > 2;
        lit += a != keel::Pixel();
    }
    // Rounding decides the odd pixel whose centre lies on the edge of a texel.
    if (lit < ours.pixels().size() / 2 || different > lit / 100) {
        throw std::runtime_error(fmt::format("sprites: Keel lights {} pixels, and SDL differs at {}", lit, different));
    }
}

/// Each step starts with every driver idle.
Runner submitting(const std::string& name, SpriteDrawing& drawing, const SpriteWorkload& workload,
                  SpriteDrawing*& unfinished) {
    return {name,
            [&, frame = size_t{0}]() mutable { drawing.submit(workload.frames[++frame % workload.frames.size()]); },
            [&] { std::exchange(unfinished, &drawing)->finish(); }};
}

} // namespace

void run_sprites(Session& session) {
    const std::string row = "sprites/submit";
    if (!session.wants(row)) return;
    const SpriteWorkload workload = make_sprite_workload(50'000, 8, session.seed());
    const auto keel = make_keel_sprites(workload);
    const keel::Image expected = first_picture(*keel, workload);

    SpriteDrawing* unfinished = keel.get();
    std::vector<std::unique_ptr<SpriteDrawing>> peers;
    std::vector<Runner> runners;
    for (const SdlMethod method :
         {SdlMethod::Copies, SdlMethod::AtlasCopies, SdlMethod::IndexedGeometry, SdlMethod::PlainGeometry}) {
        SpriteDrawing& peer = *peers.emplace_back(make_sdl_sprites(workload, method));
        check_same_picture(expected, first_picture(peer, workload));
        // The one way that leaves the textures apart, as Keel is given them, is shown by itself.
        const char* name = method == SdlMethod::Copies ? "sdl-no-atlas" : "sdl";
        runners.push_back(submitting(name, peer, workload, unfinished));
    }
    session.race(row, submitting("keel", *keel, workload, unfinished), runners, {.rounds = 5, .seconds_per_turn = 0.3});
}

} // namespace bench
