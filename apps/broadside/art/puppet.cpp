#include "art/puppet.hpp"

namespace broadside {
namespace {

constexpr vec3 reflection(-1, 1, 1);

vec3 eased_through(const std::vector<vec3>& poses, float share) {
    if (poses.empty()) return vec3(0);
    const float place = share * static_cast<float>(poses.size());
    const size_t next = std::min(static_cast<size_t>(place), poses.size() - 1);
    const float blend = glm::smoothstep(0.0f, 1.0f, place - static_cast<float>(next));
    return glm::mix(next == 0 ? vec3(0) : poses[next - 1], poses[next], blend);
}

} // namespace

Puppet::Puppet(const Sculpture& body) : model_{.nodes = {{.name = "body", .mesh = body.mesh()}}}, pivots_{vec3(0)} {}

std::optional<uint32_t> Puppet::find(const std::string& name) const {
    const auto node = std::ranges::find(model_.nodes, name, &ModelNode::name);
    if (node == model_.nodes.end()) return std::nullopt;
    return static_cast<uint32_t>(node - model_.nodes.begin());
}

void Puppet::joint(const std::string& name, const std::string& parent, vec3 pivot, const Sculpture& part) {
    const uint32_t above = find(parent).value();
    model_.nodes.push_back(
        {.name = name, .parent = above, .transform = {.position = pivot - pivots_[above]}, .mesh = part.mesh(pivot)});
    pivots_.push_back(pivot);
}

void Puppet::pair(const std::string& name, const std::string& parent, vec3 pivot, const Sculpture& right) {
    const bool has_one_parent = find(parent).has_value();
    joint("right " + name, has_one_parent ? parent : "right " + parent, pivot, right);
    joint("left " + name, has_one_parent ? parent : "left " + parent, pivot * reflection, right.reflected());
}

void Puppet::add_tracks(std::vector<Track>& tracks, const std::string& joint, float seconds, Curve turn,
                        Curve shift) const {
    constexpr int spans = 20;
    for (const std::string& name : {joint, "right " + joint, "left " + joint}) {
        const std::optional<uint32_t> node = find(name);
        if (!node) continue;
        const bool is_left = name == "left " + joint;
        Track turning{.node = *node, .property = Animated::Rotation};
        Track moving{.node = *node, .property = Animated::Position};
        for (int key = 0; key <= spans; ++key) {
            const float share = static_cast<float>(key) / spans;
            const quat rotation(glm::radians(turn(share, is_left) * (is_left ? -reflection : vec3(1))));
            const vec3 position = model_.nodes[*node].transform.position + shift(share, is_left);
            turning.times.push_back(share * seconds);
            turning.values.insert(turning.values.end(), {rotation.x, rotation.y, rotation.z, rotation.w});
            moving.values.insert(moving.values.end(), {position.x, position.y, position.z});
        }
        moving.times = turning.times;
        tracks.insert(tracks.end(), {turning, moving});
    }
}

void Puppet::loop(const std::string& clip, float seconds, const std::vector<Sway>& sways) {
    std::vector<Track> tracks;
    for (const Sway& sway : sways) {
        const auto wave = [&](float share, bool is_left) {
            return sin(360_deg * (share - sway.lag - (is_left ? sway.left_lag : 0)));
        };
        const auto turn = [&](float share, bool is_left) { return sway.turn * wave(share, is_left); };
        const auto shift = [&](float share, bool is_left) { return sway.shift * wave(share, is_left); };
        add_tracks(tracks, sway.joint, seconds, turn, shift);
    }
    model_.clips.emplace_back(clip, tracks);
}

void Puppet::once(const std::string& clip, float seconds, const std::vector<Gesture>& gestures) {
    std::vector<Track> tracks;
    for (const Gesture& gesture : gestures) {
        const auto turn = [&](float share, bool) { return eased_through(gesture.turns, share); };
        const auto shift = [&](float share, bool) { return eased_through(gesture.shifts, share); };
        add_tracks(tracks, gesture.joint, seconds, turn, shift);
    }
    model_.clips.emplace_back(clip, tracks);
}

} // namespace broadside
