#include "sea.hpp"

#include "noise.hpp"
#include "sculpture.hpp"

#include <keel/core/parallel.hpp>

namespace broadside {
namespace {

constexpr float wave_field_size = 340;

struct Wave {
    vec2 home;
    float size;
    Angle phase;
};

struct SeaColors {
    Color surf = rgb(0xffffff, 0.9f);
    Color shallows = rgb(0x4fe3d2, 0.4f);
    Color lagoon = rgb(0x1db4c8, 0.85f);
    Color deep = rgb(0x1272b4);
    Color swell = rgb(0x1b88c4);

    Color at(const Chart& chart, vec2 place) const {
        const float depth = -chart.heights().at(place);
        // The outermost texels stretch to the horizon, so they must all be alike.
        const float inside = glm::smoothstep(5.0f, 45.0f, chart.heights().distance_to_edge(place));
        const float mottle = noise(place / vec2(34, 17), 0, 3);

        const Color open_water = mix(deep, swell, 0.5f + 0.8f * std::clamp(mottle, -0.6f, 0.6f));
        Color color = mix(surf, shallows, glm::smoothstep(0.15f, 0.55f, depth));
        color = mix(color, lagoon, glm::smoothstep(0.5f, 4.5f, depth + mottle));
        color = mix(color, open_water, glm::smoothstep(3.5f, 11.0f, depth + 2 * mottle));
        return mix(mix(deep, swell, 0.5f), color, inside);
    }
};

// The water's colour and opacity over the whole map.
Texture paint_sea(const Chart& chart) {
    const ivec2 size = glm::min(chart.heights().size * 2, 1100);
    const SeaColors colors;
    Image image(size.x, size.y);
    parallel_for(size.y, 1, [&](size_t row, size_t) {
        for (int column = 0; column < size.x; ++column) {
            const vec2 place = ((vec2(column, row) + 0.5f) * 2.0f / vec2(size) - 1.0f) * chart.heights().reach();
            image.at(column, static_cast<int>(row)) = to_pixel(colors.at(chart, place));
        }
    });
    return {std::move(image), {.wrap_u = Wrap::Clamp, .wrap_v = Wrap::Clamp, .mipmaps = false}};
}

// A square to the horizon, whose UVs span 0..1 over the map.
Mesh make_sea_mesh(vec2 map_reach) {
    constexpr float horizon = 12000;
    MeshData sea{.topology = Topology::TriangleFan};
    for (const vec2 corner : {vec2(0, 0), vec2(-1, -1), vec2(-1, 1), vec2(1, 1), vec2(1, -1), vec2(-1, -1)}) {
        sea.positions.push_back(in_world(corner * horizon));
        sea.uvs.push_back(corner * horizon / map_reach / 2.0f + 0.5f);
    }
    return Mesh(sea);
}

// A crescent, which reads as a ripple from every side.
Mesh make_wave_mesh() {
    constexpr int segments = 3;
    constexpr Angle half_arc = 75_deg;
    const auto point = [&](int index, float radius) {
        const vec2 on_arc = direction_of(-half_arc * static_cast<float>(index) / segments);
        return in_world({2 * on_arc.x, radius * (on_arc.y - direction_of(half_arc).y)});
    };
    Sculpture wave;
    for (int i = 0; i < segments; ++i) {
        wave.quad(point(i, 1.1f), point(i + 1, 1.1f), point(i + 1, 1.7f), point(i, 1.7f), rgb(0x7fcdea));
    }
    wave.mirror();
    return wave.mesh();
}

} // namespace

void add_sea(Scene& scene, const Chart& chart) {
    const Material water{.texture = paint_sea(chart), .shading = Shading::Unlit, .alpha = AlphaMode::Blend};
    scene.add(make_sea_mesh(chart.heights().reach()), water).set_name("sea");

    constexpr int wave_count = 1000;
    const Mesh crest = make_wave_mesh();
    Random random(0);
    for (int i = 0; i < wave_count; ++i) {
        const Node wave = scene.add(crest, {.shading = Shading::Unlit}).turn(degrees(random.range(10, 40)));
        wave.attach(Wave{random.point_in(within(vec2(wave_field_size / 2))), random.range(0.7f, 1.4f), random.angle()});
    }
}

void update_waves(Scene& scene, vec2 center, float dt) {
    constexpr vec2 drift(-0.5f, -1.1f);
    constexpr float reach = wave_field_size / 2;
    scene.each<Wave>([&](Node node, Wave& wave) {
        wave.phase = wrapped(wave.phase + 70_deg * dt);
        wave.home += drift * dt;
        // A wave left behind comes round to the far side, having shrunk to nothing at the rim.
        wave.home += glm::round((center - wave.home) / wave_field_size) * wave_field_size;
        const float nearness = 1 - glm::smoothstep(0.6f * reach, 0.98f * reach, glm::distance(wave.home, center));
        const float scale = wave.size * nearness * (0.5f + 0.5f * sin(wave.phase));
        node.set_local_position(in_world(wave.home, foam_height)).set_local_scale(scale).set_visible(scale > 0.05f);
    });
}

} // namespace broadside
