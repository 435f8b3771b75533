// What a glTF file would hold, made in code.
#include "figure.hpp"

#include <keel/assets/primitives.hpp>
#include <keel/math/angle.hpp>

using namespace keel;

namespace {

class FigureMaker {
public:
    /// At a place in the model's space.
    uint32_t joint(std::string name, std::optional<uint32_t> parent, vec3 place) {
        const auto index = static_cast<uint32_t>(places_.size());
        model_.nodes.push_back({std::move(name), parent, {.position = place - (parent ? places_[*parent] : vec3(0))}});
        places_.push_back(place);
        skin_.joints.push_back(index);
        skin_.inverse_bind_matrices.push_back(Transform{.position = -place}.matrix());
        return index;
    }

    /// An ellipsoid that follows a joint. Given a lower one too, it bends smoothly there.
    void flesh(vec3 center, vec3 radii, uint32_t color, uint32_t upper, std::optional<uint32_t> lower = {}) {
        constexpr float half_bend = 0.08f;
        const MeshData& ball = *ball_.data();
        for (const uint32_t index : ball.indices) {
            body_.indices.push_back(static_cast<uint32_t>(body_.positions.size()) + index);
        }
        for (const vec3& point : ball.positions) {
            const vec3 position = center + point * radii;
            const float share = lower ? glm::smoothstep(-half_bend, half_bend, places_[*lower].y - position.y) : 0;
            body_.positions.push_back(position);
            body_.normals.push_back(glm::normalize(point / radii));
            body_.colors.push_back(rgb(color));
            body_.skinning.push_back({{uint16_t(upper), uint16_t(lower.value_or(0))}, {1 - share, share, 0, 0}});
        }
    }

    Model finish() {
        model_.nodes.push_back({.name = "body", .mesh = Mesh(body_), .skin = 0});
        model_.skins = {skin_};
        return model_;
    }

private:
    Mesh ball_ = sphere(1, 24);
    Model model_{.name = "figure"};
    ModelSkin skin_;
    MeshData body_;
    std::vector<vec3> places_;
};

/// How a joint pitches to and fro, in degrees. The phase is in turns.
struct Swing {
    uint32_t joint;
    float middle;
    float reach;
    float phase = 0;
};

Track swinging_track(const Swing& swing, float seconds) {
    constexpr int steps = 16;
    Track track{.node = swing.joint, .property = Animated::Rotation};
    for (int key = 0; key <= steps; ++key) {
        const float done = static_cast<float>(key) / steps;
        const float wave = std::sin(degrees(360 * (done + swing.phase)).radians());
        const quat turn = glm::angleAxis(degrees(swing.middle + swing.reach * wave).radians(), vec3(1, 0, 0));
        track.times.push_back(done * seconds);
        track.values.insert(track.values.end(), {turn.x, turn.y, turn.z, turn.w});
    }
    return track;
}

} // namespace

Model make_figure() {
    constexpr uint32_t skin = 0xf0b890;
    constexpr uint32_t tunic = 0xc8382c;
    constexpr uint32_t hose = 0x2c4a7c;
    constexpr uint32_t leather = 0x4a3020;
    FigureMaker maker;
    const uint32_t hips = maker.joint("hips", {}, {0, 0.9f, 0});
    const uint32_t chest = maker.joint("chest", hips, {0, 1.05f, 0});
    const uint32_t head = maker.joint("head", chest, {0, 1.5f, 0});
    maker.flesh({0, 1.16f, 0}, {0.22f, 0.34f, 0.16f}, tunic, chest, hips);
    maker.flesh({0, 0.9f, 0}, {0.19f, 0.13f, 0.14f}, hose, hips);
    maker.flesh({0, 1.62f, 0}, vec3(0.16f), skin, head);
    maker.flesh({0, 1.67f, 0.03f}, {0.17f, 0.14f, 0.17f}, leather, head);

    // For a full run. Gentler gaits take a share of each.
    std::vector<Swing> swings{{chest, -12, 2}, {head, 8, 2}};
    for (const float side : {-1.0f, 1.0f}) {
        const std::string name = side < 0 ? "left " : "right ";
        const uint32_t shoulder = maker.joint(name + "shoulder", chest, {side * 0.23f, 1.38f, 0});
        const uint32_t elbow = maker.joint(name + "elbow", shoulder, {side * 0.25f, 1.12f, 0});
        const uint32_t hand = maker.joint(name + "hand", elbow, {side * 0.25f, 0.86f, 0});
        const uint32_t thigh = maker.joint(name + "thigh", hips, {side * 0.1f, 0.88f, 0});
        const uint32_t knee = maker.joint(name + "knee", thigh, {side * 0.1f, 0.48f, 0});
        maker.flesh({side * 0.06f, 1.61f, -0.142f}, vec3(0.018f), leather, head);
        maker.flesh({side * 0.2f, 1.36f, 0}, vec3(0.09f), tunic, shoulder);
        maker.flesh({side * 0.25f, 1.14f, 0}, {0.06f, 0.31f, 0.06f}, tunic, shoulder, elbow);
        maker.flesh({side * 0.25f, 0.86f, 0}, vec3(0.06f), skin, hand);
        maker.flesh({side * 0.1f, 0.52f, 0}, {0.085f, 0.5f, 0.085f}, hose, thigh, knee);
        maker.flesh({side * 0.1f, 0.06f, -0.05f}, {0.07f, 0.06f, 0.14f}, leather, knee);
        const float phase = side / 4;
        swings.insert(swings.end(), {{shoulder, 0, -45, phase},
                                     {elbow, 65, -15, phase},
                                     {thigh, 12, 48, phase},
                                     {knee, -45, -45, phase + 0.3f}});
    }

    Model model = maker.finish();
    const auto add_gait = [&](const char* name, float seconds, float vigour) {
        std::vector<Track> tracks;
        tracks.reserve(swings.size());
        for (const auto& [joint, middle, reach, phase] : swings) {
            tracks.push_back(swinging_track({joint, middle * vigour, reach * vigour, phase}, seconds));
        }
        model.clips.emplace_back(name, tracks);
    };
    add_gait("Idle", 3, 0.06f);
    add_gait("Walk", 1, 0.5f);
    add_gait("Run", 0.65f, 1);
    return model;
}
