#include "sprites/workload.hpp"

#include <numbers>
#include <random>

namespace bench {
namespace {

/// An arrowhead in two colours. Its texels are opaque or clear, because SDL blends sRGB values and Keel linear light.
keel::Image arrowhead(std::mt19937& random) {
    constexpr int side = SpriteWorkload::side;
    const auto channel = [&] { return static_cast<uint8_t>(random()); };
    const keel::Pixel left{channel(), channel(), channel()};
    const keel::Pixel right{channel(), channel(), channel()};
    keel::Image image(side, side, {0, 0, 0, 0});
    for (int y = 0; y < side; ++y) {
        for (int out = 0; out <= y / 2; ++out) {
            image.at(side / 2 - 1 - out, y) = left;
            image.at(side / 2 + out, y) = right;
        }
    }
    return image;
}

} // namespace

SpriteWorkload make_sprite_workload(size_t sprites, size_t images, unsigned seed) {
    constexpr size_t frame_count = 4;
    constexpr float spin = 0.1f;
    std::mt19937 random(seed);
    std::uniform_real_distribution<float> unit(0, 1);
    SpriteWorkload workload;
    for (size_t i = 0; i < images; ++i) workload.images.push_back(arrowhead(random));
    workload.frames.resize(frame_count);
    for (size_t i = 0; i < sprites; ++i) {
        workload.image_of_sprite.push_back(static_cast<uint8_t>(random() % images));
        SpritePose pose{keel::vec2{unit(random), unit(random)} * keel::vec2(SpriteWorkload::picture_size),
                        unit(random) * 2 * std::numbers::pi_v<float>};
        const keel::vec2 velocity = keel::vec2{unit(random), unit(random)} * 2.0f - 1.0f;
        for (std::vector<SpritePose>& frame : workload.frames) {
            frame.push_back(pose);
            pose = {pose.center + velocity, pose.clockwise + spin};
        }
    }
    return workload;
}

} // namespace bench
