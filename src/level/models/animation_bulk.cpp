#include "level/models/animation_bulk.hpp"

#include <keel/assets/model.hpp>

#include "core/fail.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace keel {
namespace {

constexpr size_t animation_word_bytes = 4;

/// Everything is a 32-bit word, lowest byte first.
struct AnimationPacker {
    void word(size_t value) {
        for (size_t byte = 0; byte < animation_word_bytes; ++byte)
            bytes.push_back(static_cast<uint8_t>(value >> 8 * byte));
    }
    void number(float value) { word(std::bit_cast<uint32_t>(value)); }
    void numbers(std::span<const float> values) {
        word(values.size());
        for (const float value : values) number(value);
    }
    void rows(std::span<const vec4> values) {
        for (const vec4& row : values) {
            for (int i = 0; i < 4; ++i) number(row[i]);
        }
    }
    void text(std::string_view letters) {
        word(letters.size());
        bytes.insert(bytes.end(), letters.begin(), letters.end());
    }

    std::vector<uint8_t> bytes;
};

struct AnimationUnpacker {
    static void require(bool holds) {
        if (!holds) fail("the file is damaged, or is not the one that this node was saved with");
    }
    std::span<const uint8_t> take(size_t size) {
        require(size <= left.size());
        return std::exchange(left, left.subspan(size)).first(size);
    }
    uint32_t word() {
        const std::span bytes = take(animation_word_bytes);
        uint32_t value = 0;
        for (size_t byte = 0; byte < bytes.size(); ++byte) value |= uint32_t{bytes[byte]} << 8 * byte;
        return value;
    }
    uint32_t word_below(size_t limit) {
        const uint32_t value = word();
        require(value < limit);
        return value;
    }
    /// Of things that each take at least this many words.
    uint32_t count(size_t words_each) { return word_below(left.size() / animation_word_bytes / words_each + 1); }
    float number() {
        const auto value = std::bit_cast<float>(word());
        require(std::isfinite(value));
        return value;
    }
    std::vector<float> numbers() {
        std::vector<float> values(count(1));
        for (float& value : values) value = number();
        return values;
    }
    void rows(std::span<vec4> values) {
        for (vec4& row : values) {
            for (int i = 0; i < 4; ++i) row[i] = number();
        }
    }
    std::string text() {
        const std::span letters = take(word());
        return {letters.begin(), letters.end()};
    }

    std::span<const uint8_t> left;
};

Clip unpack_clip(AnimationUnpacker& in, size_t node_count) {
    constexpr size_t least_track_words = 7;
    std::string name = in.text();
    std::vector<Track> tracks(in.count(least_track_words));
    for (Track& track : tracks) {
        track.node = in.word_below(node_count);
        track.property = static_cast<Animated>(in.word_below(static_cast<size_t>(Animated::MorphWeights) + 1));
        track.interpolation =
            static_cast<Interpolation>(in.word_below(static_cast<size_t>(Interpolation::CubicSpline) + 1));
        track.times = in.numbers();
        track.values = in.numbers();
    }
    return {std::move(name), std::move(tracks)};
}

} // namespace

std::vector<uint8_t> pack_skin(const Skin::Shape& shape) {
    AnimationPacker out;
    out.word(shape.bones.size());
    for (const Skin::Bone& bone : shape.bones) {
        out.word(bone.parent);
        out.rows(bone.rest.rows);
    }
    out.word(shape.joints.size());
    for (const Skin::Joint& joint : shape.joints) {
        out.word(joint.bone);
        out.rows(joint.inverse_bind.rows);
    }
    return std::move(out.bytes);
}

Skin::Shape unpack_skin(std::span<const uint8_t> bytes) {
    constexpr size_t words_each = 13;
    AnimationUnpacker in{bytes};
    Skin::Shape shape;
    shape.bones.resize(in.count(words_each));
    for (size_t bone = 0; bone < shape.bones.size(); ++bone) {
        shape.bones[bone].parent = in.word_below(std::max<size_t>(bone, 1));
        in.rows(shape.bones[bone].rest.rows);
    }
    shape.joints.resize(in.count(words_each));
    for (Skin::Joint& joint : shape.joints) {
        joint.bone = in.word_below(shape.bones.size());
        in.rows(joint.inverse_bind.rows);
    }
    AnimationUnpacker::require(in.left.empty() && !shape.bones.empty());
    return shape;
}

std::vector<uint32_t> nodes_of_rig(const Rig& rig) {
    std::vector<uint32_t> nodes(rig.rows.size());
    std::ranges::transform(rig.rows, nodes.begin(), &Rig::Row::node);
    std::ranges::sort(nodes);
    nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
    return nodes;
}

std::vector<uint8_t> pack_rig(const Rig& rig) {
    const std::vector<uint32_t> nodes = nodes_of_rig(rig);
    AnimationPacker out;
    out.word(rig.clips.size());
    for (const Clip& clip : rig.clips) {
        out.text(clip.name());
        out.word(clip.tracks().size());
        for (const Track& track : clip.tracks()) {
            out.word(std::ranges::lower_bound(nodes, track.node) - nodes.begin());
            out.word(static_cast<size_t>(track.property));
            out.word(static_cast<size_t>(track.interpolation));
            out.numbers(track.times);
            out.numbers(track.values);
        }
    }
    out.rows(rig.rest);
    return std::move(out.bytes);
}

Rig unpack_rig(std::span<const uint8_t> bytes, size_t node_count) {
    constexpr size_t least_clip_words = 2;
    AnimationUnpacker in{bytes};
    Model model;
    model.nodes.resize(node_count);
    for (uint32_t left = in.count(least_clip_words); left > 0; --left)
        model.clips.push_back(unpack_clip(in, node_count));
    Rig rig(model);
    in.rows(rig.rest);
    AnimationUnpacker::require(in.left.empty());
    return rig;
}

} // namespace keel
