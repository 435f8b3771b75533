#include "terrain/rays.hpp"

#include "embree_scene.hpp"
#include "terrain/fractal_map.hpp"

#include <keel/math/random.hpp>
#include <keel/math/rotation.hpp>
#include <keel/terrain/terrain.hpp>

#include <fmt/core.h>

#include <stdexcept>

namespace bench {
namespace {

using namespace keel::literals;

constexpr int ray_map_side = 4097;
constexpr size_t rays_per_step = 100'000;
constexpr float longest_sight_line = 500;

/// A square heightmap of 1 m cells, centred on the origin, as Embree's grid geometry with Keel's own triangles.
RTCGeometry embree_grid(RTCDevice device, std::span<const float> heights, int side) {
    RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_GRID);
    auto* vertex = static_cast<keel::vec3*>(rtcSetNewGeometryBuffer(
        geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, sizeof(keel::vec3), heights.size()));
    const float half = static_cast<float>(side - 1) / 2;
    // Embree cuts a cell along the other diagonal, so its rows run from east to west.
    for (int row = 0; row < side; ++row) {
        for (int column = side - 1; column >= 0; --column) {
            *vertex++ = {static_cast<float>(column) - half, heights[row * side + column],
                         static_cast<float>(row) - half};
        }
    }
    const auto samples = static_cast<unsigned short>(side);
    *static_cast<RTCGrid*>(rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_GRID, 0, RTC_FORMAT_GRID, sizeof(RTCGrid),
                                                   1)) = {0, samples, samples, samples};
    return geometry;
}

keel::vec3 above_ground(const keel::Terrain& terrain, keel::vec2 spot, float height) {
    return {spot.x, terrain.height_at(spot.x, spot.y).value() + height, spot.y};
}

keel::vec2 inland_spot(keel::Random& random) {
    constexpr float reach = (ray_map_side - 1) / 2.0f - longest_sight_line;
    return {random.range(-reach, reach), random.range(-reach, reach)};
}

/// Checks that both give the same answers, and then times them. An answer is a distance, or 1 or 0.
template <class Ours, class Theirs>
void race_rays(Session& session, const std::string& row, const Ours& ours, const Theirs& theirs,
               const RaceOptions& options) {
    if (!session.wants(row)) return;
    size_t different = 0;
    for (size_t ray = 0; ray < rays_per_step; ++ray) different += std::abs(ours(ray) - theirs(ray)) > 0.05f;
    // In single precision, Embree decides otherwise for the odd ray that grazes a ridge or meets an edge.
    if (different > rays_per_step / 2000) throw std::runtime_error(fmt::format("{}: {} rays differ", row, different));

    std::vector<float> answers(rays_per_step);
    const auto casting = [&](const std::string& name, const auto& answer) {
        return Runner{name, [&] {
                          for (size_t ray = 0; ray < rays_per_step; ++ray) answers[ray] = answer(ray);
                      }};
    };
    session.race(row, casting("keel", ours), {casting("embree", theirs)}, options);
}

} // namespace

void race_terrain_rays(Session& session) {
    if (!session.wants("terrain/pick") && !session.wants("terrain/sight")) return;
    const std::vector<float> heights = make_fractal_map(ray_map_side, session.seed());
    const size_t heap_before = heap_bytes_in_use();
    const keel::Terrain terrain(keel::ivec2(ray_map_side), heights);
    const size_t keel_bytes = heap_bytes_in_use() - heap_before;
    const EmbreeScene embree([&](RTCDevice device) { return embree_grid(device, heights, ray_map_side); },
                             RTC_BUILD_QUALITY_HIGH);
    const RaceOptions options{.also_one_thread = false,
                              .notes = {{"keel_mb", static_cast<double>(keel_bytes) / 1e6},
                                        {"peer_mb", static_cast<double>(embree.bytes()) / 1e6}}};

    keel::Random random(session.seed());
    std::vector<keel::Ray> picks;
    std::vector<std::pair<keel::vec3, keel::vec3>> sights;
    for (size_t i = 0; i < rays_per_step; ++i) {
        const keel::vec2 spot = inland_spot(random);
        const keel::quat gaze = keel::to_rotation({random.angle(), -random.range(10_deg, 60_deg)});
        picks.push_back({above_ground(terrain, spot, random.range(10, 200)), gaze * keel::vec3(0, 0, -1)});
        const keel::vec2 way = random.direction_2d();
        sights.emplace_back(above_ground(terrain, spot, 2),
                            above_ground(terrain, spot + way * random.range(10, longest_sight_line), 2));
    }

    race_rays(
        session, "terrain/pick",
        [&](size_t ray) {
            const auto hit = terrain.raycast(picks[ray]);
            return hit ? hit->distance : -1;
        },
        [&](size_t ray) { return embree.distance_along(picks[ray]).value_or(-1); }, options);
    race_rays(
        session, "terrain/sight",
        [&](size_t ray) { return terrain.line_of_sight(sights[ray].first, sights[ray].second) ? 1.0f : 0.0f; },
        [&](size_t ray) { return embree.sees(sights[ray].first, sights[ray].second) ? 1.0f : 0.0f; }, options);
}

} // namespace bench
