#include "assets/clip_data.hpp"
#include "core/fail.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace keel {
namespace {

size_t values_per_key(const Track& track) {
    return track.interpolation == Interpolation::CubicSpline ? 3 : 1;
}

size_t count_track_values(const Track& track) {
    return track.times.size() * values_per_key(track);
}

size_t value_width(const Track& track) {
    return track.values.size() / count_track_values(track);
}

bool has_whole_values(const Track& track) {
    if (track.values.empty() || track.values.size() % count_track_values(track) != 0) return false;
    if (track.property == Animated::MorphWeights) return true;
    return value_width(track) == (track.property == Animated::Rotation ? 4 : 3);
}

void check_track(const Track& track, size_t index, const std::string& clip) {
    const auto is_finite_number = [](float value) { return std::isfinite(value); };
    if (track.times.empty()) fail("Clip \"{}\": track {} has no keys", clip, index);
    if (!std::ranges::all_of(track.times, is_finite_number) || !std::ranges::all_of(track.values, is_finite_number)) {
        fail("Clip \"{}\": track {} has a time or value that is not finite", clip, index);
    }
    if (!std::ranges::is_sorted(track.times)) fail("Clip \"{}\": the times of track {} fall", clip, index);
    if (!has_whole_values(track)) {
        fail("Clip \"{}\": track {} has {} numbers, which do not fit its {} keys", clip, index, track.values.size(),
             track.times.size());
    }
}

Channel::Curve curve_of(const Track& track) {
    using Curve = Channel::Curve;
    const bool turns = track.property == Animated::Rotation;
    if (track.interpolation == Interpolation::Step) return Curve::Step;
    if (track.interpolation == Interpolation::Linear) return turns ? Curve::Spherical : Curve::Linear;
    return turns ? Curve::CubicRotation : Curve::Cubic;
}

void append_key_rows(const Track& track, size_t first_number, std::vector<vec4>& rows) {
    const size_t width = value_width(track);
    const bool normalises = track.property == Animated::Rotation && values_per_key(track) == 1;
    for (size_t first = first_number; first < track.values.size(); first += width) {
        vec4 row(0);
        std::copy_n(&track.values[first], std::min<size_t>(4, width - first_number), &row.x);
        rows.push_back(normalises ? unit_rotation(row) : row);
    }
    for (size_t i = 0; i < values_per_key(track); ++i) rows.push_back(rows[rows.size() - values_per_key(track)]);
}

bool ends_differ(const Track& track, std::span<const vec4> rows) {
    constexpr float rounding = 1e-4f;
    const size_t tangent_rows = values_per_key(track) / 2;
    const vec4 first = rows[tangent_rows];
    vec4 last = rows[rows.size() - 1 - tangent_rows];
    if (track.property == Animated::Rotation && glm::dot(first, last) < 0) last = -last;
    return glm::distance(first, last) > rounding * std::max(glm::length(first), 1.0f);
}

void add_channels(const Track& track, uint32_t timeline, ClipData& clip) {
    for (uint32_t first_number = 0; first_number < value_width(track); first_number += 4) {
        const auto first_row = static_cast<uint32_t>(clip.rows.size());
        append_key_rows(track, first_number, clip.rows);
        clip.channels.push_back({timeline, first_row, track.node, first_number, track.property, curve_of(track),
                                 ends_differ(track, std::span(clip.rows).subspan(first_row))});
    }
}

void lay_out_tracks(ClipData& clip) {
    const auto by_content = [](const auto* left, const auto* right) { return *left < *right; };
    std::map<const std::vector<float>*, uint32_t, decltype(by_content)> timelines;
    for (const Track& track : clip.tracks) {
        const auto [timeline, is_new] = timelines.emplace(&track.times, static_cast<uint32_t>(timelines.size()));
        if (is_new) clip.timelines.emplace_back(track.times);
        add_channels(track, timeline->second, clip);
    }
    std::ranges::stable_sort(clip.channels, {}, &Channel::curve);
    clip.spherical_count = std::ranges::count(clip.channels, Channel::Curve::Spherical, &Channel::curve);
}

} // namespace

vec4 unit_rotation(vec4 rotation) {
    const vec4 unit = glm::normalize(glm::dvec4(rotation));
    return is_finite(unit) ? unit : vec4(0, 0, 0, 1);
}

Clip::Clip(std::string name, std::vector<Track> tracks) {
    auto data = std::make_shared<ClipData>();
    for (size_t index = 0; index < tracks.size(); ++index) {
        check_track(tracks[index], index, name);
        data->duration = std::max(data->duration, tracks[index].times.back());
    }
    data->name = std::move(name);
    data->tracks = std::move(tracks);
    lay_out_tracks(*data);
    data_ = std::move(data);
}

const std::string& Clip::name() const {
    return data_->name;
}

float Clip::duration() const {
    return data_->duration;
}

const std::vector<Track>& Clip::tracks() const {
    return data_->tracks;
}

} // namespace keel
