#include "editor/ground/brush_picture.hpp"

#include <keel/terrain/generate_terrain.hpp>

#include "editor/ground/ground_rows.hpp"

#include <array>

namespace keel {
namespace {

constexpr std::array<std::string_view, 4> built_in_picture_names{"Mountain", "Mesa", "Volcano", "Blotches"};

/// `distance` is from the centre, 1 at the rim, and `roughness` is uneven land from 0 to 1.
float built_in_picture_value(BuiltInPicture picture, float distance, float roughness) {
    const float inward = 1 - std::min(distance, 1.0f);
    switch (picture) {
        case BuiltInPicture::Mountain:
            return inward * std::sqrt(inward) * (0.6f + roughness);
        case BuiltInPicture::Mesa:
            return glm::smoothstep(0.3f, 0.48f, inward + 0.3f * (roughness - 0.4f)) * (0.92f + 0.08f * roughness);
        case BuiltInPicture::Volcano:
            return (inward * std::sqrt(inward) - 0.6f * glm::smoothstep(0.78f, 1.0f, inward)) * (1.2f + roughness / 2);
        case BuiltInPicture::Blotches:
            return (0.5f + std::cos(roughness * 24)) * glm::smoothstep(0.0f, 0.3f, inward);
    }
    return 0;
}

BrushImage make_built_in_picture(BuiltInPicture picture) {
    constexpr int side = 129;
    std::vector<float> values = generate_heights({.seed = 11, .samples = ivec2(side), .height = 1});
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const float distance = glm::length(vec2(column, row) * (2.0f / (side - 1)) - 1.0f);
            float& value = values[row * side + column];
            value = std::clamp(built_in_picture_value(picture, distance, value), 0.0f, 1.0f);
        }
    }
    return {ivec2(side), values};
}

} // namespace

BrushPicture::BrushPicture(BuiltInPicture picture)
    : name_(built_in_picture_names[static_cast<size_t>(picture)]),
      image_(std::make_shared<const BrushImage>(make_built_in_picture(picture))) {}

void BrushPicture::choose(Panel& panel, const char* label, const AssetList* assets, bool as_heights) {
    const auto picked = choose_picture(panel, label, assets, as_heights,
                                       {built_in_picture_names.begin(), built_in_picture_names.end()}, name_);
    if (!picked) return;
    if (!picked->file) {
        *this = BrushPicture(static_cast<BuiltInPicture>(picked->built_in));
        return;
    }
    const std::filesystem::path& file = picked->file->file;
    image_ = std::make_shared<const BrushImage>(as_heights ? BrushImage(load_heightmap(file))
                                                           : BrushImage(load_image(file)));
    name_ = picked->file->label();
}

} // namespace keel
