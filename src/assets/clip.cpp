#include "assets/clip_data.hpp"
#include "core/fail.hpp"

#include <algorithm>
#include <cmath>

namespace keel {
namespace {

size_t count_track_values(const Track& track) {
    return track.times.size() * (track.interpolation == Interpolation::CubicSpline ? 3 : 1);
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

} // namespace

size_t value_width(const Track& track) {
    return track.values.size() / count_track_values(track);
}

Clip::Clip(std::string name, std::vector<Track> tracks) {
    auto data = std::make_shared<ClipData>();
    for (size_t index = 0; index < tracks.size(); ++index) {
        check_track(tracks[index], index, name);
        data->duration = std::max(data->duration, tracks[index].times.back());
    }
    data->name = std::move(name);
    data->tracks = std::move(tracks);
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
