#include "city/rays.hpp"

#include "city/workload.hpp"
#include "embree_scene.hpp"

#include <keel/math/random.hpp>
#include <keel/scene/scene.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace bench {
namespace {

constexpr size_t city_ray_count = 1'000'000;

/// All the scene's triangles as one mesh in the world, which is the form that Embree is fastest on.
RTCGeometry flatten_for_embree(RTCDevice device, const keel::Scene& scene) {
    std::vector<keel::vec3> vertices;
    std::vector<uint32_t> indices;
    for (const keel::Node& node : scene.top_nodes()) {
        if (!node.mesh()) continue;
        const keel::MeshData& data = *node.mesh().data();
        for (const uint32_t index : data.indices) indices.push_back(uint32_t(vertices.size()) + index);
        for (const keel::vec3& position : data.positions) vertices.push_back(node.to_world(position));
    }
    RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    std::ranges::copy(
        vertices, static_cast<keel::vec3*>(rtcSetNewGeometryBuffer(
                      geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, sizeof(keel::vec3), vertices.size())));
    std::ranges::copy(
        indices, static_cast<uint32_t*>(rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                                                3 * sizeof(uint32_t), indices.size() / 3)));
    return geometry;
}

std::vector<keel::Ray> rays_through_views(const CityWorkload& workload, keel::Random& random) {
    std::vector<keel::View> views = workload.street_views;
    views.insert(views.end(), workload.roof_views.begin(), workload.roof_views.end());
    std::vector<keel::Ray> rays(city_ray_count);
    for (size_t ray = 0; ray < rays.size(); ++ray) {
        const keel::vec2 pixel = random.point_in(keel::Rect{keel::vec2(0), keel::vec2(city::picture_size)});
        rays[ray] = views[ray * views.size() / rays.size()].ray_through(pixel);
    }
    return rays;
}

/// From just above a prop.
std::vector<keel::Ray> scattered_rays(const CityWorkload& workload, keel::Random& random) {
    std::vector<keel::Ray> rays(city_ray_count);
    for (keel::Ray& ray : rays) {
        const keel::Transform prop = random.pick(workload.props);
        ray = {prop.position + keel::vec3(0, 2, 0), random.direction()};
    }
    return rays;
}

void race_closest_hits(Session& session, const std::string& row, const keel::Scene& scene,
                       std::span<const EmbreeScene* const> peers, const std::vector<keel::Ray>& rays) {
    if (!session.wants(row)) return;
    const auto ours = [&](const keel::Ray& ray) {
        const auto hit = scene.raycast(ray);
        return hit ? hit->distance : -1;
    };
    std::vector<float> answers(rays.size());
    const auto casting = [&](const std::string& name, auto answer) {
        return Runner{name, [&, answer] { std::ranges::transform(rays, answers.begin(), answer); }};
    };
    const Runner keel = casting("keel", ours);
    keel.step();
    const std::vector<float> our_answers = answers;

    std::vector<Runner> runners;
    for (const EmbreeScene* peer : peers) {
        runners.push_back(
            casting("embree", [peer](const keel::Ray& ray) { return peer->distance_along(ray).value_or(-1); }));
        runners.back().step();
        size_t different = 0;
        for (size_t ray = 0; ray < rays.size(); ++ray) different += std::abs(answers[ray] - our_answers[ray]) > 0.01f;
        // In single precision, the two decide otherwise for the odd ray that grazes a side or meets an edge.
        if (different > rays.size() / 10'000)
            throw std::runtime_error(fmt::format("{}: {} rays differ", row, different));
    }
    const auto hits = std::ranges::count_if(our_answers, [](float distance) { return distance >= 0; });
    session.race(row, keel, runners,
                 {.rounds = 5, .also_one_thread = false, .notes = {{"hit_share", double(hits) / double(rays.size())}}});
}

} // namespace

void run_city_rays(Session& session) {
    if (!session.wants("city/rays")) return;
    const CityWorkload workload = make_city_workload(session.seed());
    keel::Scene scene;
    add_city(scene, workload);
    const auto flatten = [&](RTCDevice device) { return flatten_for_embree(device, scene); };
    const EmbreeScene with_split_triangles(flatten, RTC_BUILD_QUALITY_HIGH);
    const EmbreeScene with_whole_triangles(flatten, RTC_BUILD_QUALITY_MEDIUM);
    const std::array peers{&with_split_triangles, &with_whole_triangles};

    keel::Random random(session.seed());
    race_closest_hits(session, "city/rays", scene, peers, rays_through_views(workload, random));
    race_closest_hits(session, "city/rays/scattered", scene, peers, scattered_rays(workload, random));
}

} // namespace bench
