#include "assets/assimp/clips.hpp"

#include "assets/assimp/values.hpp"

#include <algorithm>

namespace keel::assimp {
namespace {

void append_key_value(std::vector<float>& values, const aiVector3D& value) {
    values.insert(values.end(), {value.x, value.y, value.z});
}

void append_key_value(std::vector<float>& values, const aiQuaternion& value) {
    values.insert(values.end(), {value.x, value.y, value.z, value.w});
}

/// The weights that one morph target was given, which need not be at the same times as another's.
struct WeightCurve {
    std::vector<double> times;
    std::vector<double> weights;

    double at(double time) const {
        const size_t next = std::ranges::lower_bound(times, time) - times.begin();
        if (next == times.size()) return weights.back();
        if (next == 0) return weights.front();
        return std::lerp(weights[next - 1], weights[next], (time - times[next - 1]) / (times[next] - times[next - 1]));
    }
};

class TrackReader {
public:
    explicit TrackReader(double ticks_per_second) : ticks_per_second_(ticks_per_second) {}

    void read(const aiNodeAnim& channel, uint32_t node) {
        read_keys({node, Animated::Position}, items(channel.mPositionKeys, channel.mNumPositionKeys));
        read_keys({node, Animated::Rotation}, items(channel.mRotationKeys, channel.mNumRotationKeys));
        read_keys({node, Animated::Scale}, items(channel.mScalingKeys, channel.mNumScalingKeys));
    }

    void read(const aiMeshMorphAnim& channel, uint32_t node, const std::vector<float>& rest) {
        const std::span keys = items(channel.mKeys, channel.mNumKeys);
        std::vector<WeightCurve> curves(rest.size());
        for (const aiMeshMorphKey& key : keys) {
            for (unsigned i = 0; i < key.mNumValuesAndWeights; ++i) {
                if (key.mValues[i] >= curves.size()) continue;
                curves[key.mValues[i]].times.push_back(key.mTime);
                curves[key.mValues[i]].weights.push_back(key.mWeights[i]);
            }
        }
        Track track{node, Animated::MorphWeights};
        for (const aiMeshMorphKey& key : keys) {
            begin_key(track, key.mTime);
            for (size_t i = 0; i < curves.size(); ++i) {
                track.values.push_back(curves[i].times.empty() ? rest[i] : static_cast<float>(curves[i].at(key.mTime)));
            }
        }
        if (!track.values.empty()) tracks.push_back(std::move(track));
    }

    std::vector<Track> tracks;

private:
    template <class Key>
    void read_keys(Track track, std::span<const Key> keys) {
        for (const Key& key : keys) {
            begin_key(track, key.mTime);
            append_key_value(track.values, key.mValue);
        }
        if (!keys.empty()) tracks.push_back(std::move(track));
    }

    /// A key that is no later than the last takes its place.
    void begin_key(Track& track, double ticks) const {
        const auto seconds = static_cast<float>(std::max(ticks / ticks_per_second_, 0.0));
        if (!track.times.empty() && seconds <= track.times.back()) {
            track.values.resize(track.values.size() - track.values.size() / track.times.size());
        } else {
            track.times.push_back(seconds);
        }
    }

    double ticks_per_second_;
};

std::vector<Track> read_tracks(const aiAnimation& animation, const NodesByName& named,
                               const std::vector<ModelNode>& nodes) {
    // What Direct3D takes when a file does not say. FBX files always do.
    constexpr double usual_ticks_per_second = 4800;
    TrackReader reader(animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : usual_ticks_per_second);
    for (const aiNodeAnim* channel : items(animation.mChannels, animation.mNumChannels)) {
        const auto node = named.find(channel->mNodeName.C_Str());
        if (node != named.end()) reader.read(*channel, node->second.index);
    }
    for (const aiMeshMorphAnim* channel : items(animation.mMorphMeshChannels, animation.mNumMorphMeshChannels)) {
        // Its name is the node's, a star, and the number of its geometry.
        const std::string_view name = channel->mName.C_Str();
        const auto node = named.find(name.substr(0, name.rfind('*')));
        if (node == named.end()) continue;
        for (const uint32_t part : node->second.parts) reader.read(*channel, part, nodes[part].morph_weights);
    }
    return std::move(reader.tracks);
}

} // namespace

std::vector<Clip> read_clips(const Source& source, const NodesByName& named, const std::vector<ModelNode>& nodes) {
    std::vector<Clip> clips;
    for (const aiAnimation* animation : items(source.scene->mAnimations, source.scene->mNumAnimations)) {
        std::vector<Track> tracks = read_tracks(*animation, named, nodes);
        for (Track& track : tracks) source.turn.apply(track);
        if (!tracks.empty()) clips.emplace_back(animation->mName.C_Str(), std::move(tracks));
    }
    return clips;
}

} // namespace keel::assimp
