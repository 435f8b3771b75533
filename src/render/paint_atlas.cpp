#include "render/paint_atlas.hpp"

#include "terrain_shared.h"

#include <bit>

namespace keel {
namespace {

constexpr int paint_groups = 2;
constexpr int group_layers = 4;
constexpr int page_slots = shader::paint_page_side * shader::paint_page_side;
constexpr ivec2 slot_texels(shader::paint_slot_width, shader::paint_slot_height);
// About 25 MB at most.
constexpr int most_staged_paint_tiles = 512;

using SlotTexels = Grid<glm::vec<group_layers, uint8_t>>;

ivec2 paint_level_corner(int level) {
    if (level == 0) return {0, 0};
    return {PaintTiles::tile_cells - (2 * PaintTiles::tile_cells >> level) + level - 1, PaintTiles::tile_samples};
}

/// A tile's edge is filtered only along itself, so that it stays equal to its neighbour's.
void halve_paint(SlotTexels& texels, int level) {
    const int last = PaintTiles::tile_cells >> level;
    const ivec2 fine = paint_level_corner(level - 1);
    const ivec2 coarse = paint_level_corner(level);
    GridRect{{0, 0}, ivec2(last + 1)}.for_each([&](ivec2 at) {
        const ivec2 reach(at.x > 0 && at.x < last, at.y > 0 && at.y < last);
        const auto row_sum = [&](int down) {
            const SlotTexels::Value* middle = &texels[fine + at * 2 + ivec2(0, down)];
            return glm::ivec4(middle[-reach.x]) + 2 * glm::ivec4(*middle) + glm::ivec4(middle[reach.x]);
        };
        constexpr int total_weight = 16;
        const glm::ivec4 sum = row_sum(-reach.y) + 2 * row_sum(0) + row_sum(reach.y);
        texels[coarse + at] = (sum + total_weight / 2) / total_weight;
    });
}

SlotTexels paint_slot_texels(const PaintTiles::Tile& tile, int group) {
    SlotTexels texels(slot_texels);
    const int first = group * group_layers;
    GridRect{{0, 0}, ivec2(PaintTiles::tile_samples)}.for_each([&](ivec2 at) {
        const PaintWeights& weights = tile.weights[at.y * PaintTiles::tile_samples + at.x];
        texels[at] = {weights[first], weights[first + 1], weights[first + 2], weights[first + 3]};
    });
    for (int level = 1; level <= shader::paint_last_level; ++level) halve_paint(texels, level);
    return texels;
}

bool has_paint_of_group(const PaintTiles::Tile& tile, int group) {
    return std::ranges::any_of(tile.weights, [&](const PaintWeights& weights) {
        return std::bit_cast<std::array<uint32_t, paint_groups>>(weights)[group] != 0;
    });
}

std::vector<ivec2> tiles_painted_since(const PaintTiles& paint, uint64_t revision) {
    std::vector<ivec2> places;
    GridRect{{0, 0}, paint.tile_count()}.for_each([&](ivec2 place) {
        if (paint.revision(place) > revision && paint.tile(place) != nullptr) places.push_back(place);
    });
    return places;
}

} // namespace

void PaintAtlas::update(gpu::Device& device, const PaintTiles& paint) {
    if (weights_ && revision_ == paint.revision()) return;
    std::vector<ivec2> changed = tiles_painted_since(paint, revision_);
    const int slots_before = slot_count_;
    for (const ivec2 place : changed) assign_slots(paint, place);
    if (!slot_image_ || slot_count_ != slots_before) {
        slot_image_ = device.create_image({.size = slots_.size(), .format = gpu::Format::Uint2});
        device.upload(slot_image_, std::as_bytes(slots_.values()));
    }
    if (make_room(device)) changed = tiles_painted_since(paint, 0);
    upload_tiles(device, paint, changed);
    revision_ = paint.revision();
}

uint32_t PaintAtlas::groups_under(const Patch& patch) const {
    if (groups_within_.empty()) return 0;
    const int span = std::max(patch.step * DetailTree::patch_cells, PaintTiles::tile_cells);
    const int level = std::countr_zero(static_cast<unsigned>(span / PaintTiles::tile_cells));
    return groups_within_[level][patch.origin / span];
}

void PaintAtlas::bind(gpu::Pass& pass) const {
    pass.set_texture(shader::paint_slots_binding, slot_image_, {.smooth = false, .mipmaps = false});
    pass.set_texture(shader::paint_weights_binding, weights_,
                     {.mipmaps = false, .address_u = gpu::Address::Clamp, .address_v = gpu::Address::Clamp});
}

void PaintAtlas::assign_slots(const PaintTiles& paint, ivec2 place) {
    if (groups_within_.empty()) {
        slots_ = Grid<glm::uvec2>(paint.tile_count());
        groups_within_.emplace_back(paint.tile_count());
        while (groups_within_.back().size() != ivec2(1)) {
            groups_within_.emplace_back(groups_within_.back().whole().coarsened(2).end);
        }
    }
    for (int group = 0; group < paint_groups; ++group) {
        if (slots_[place][group] != 0 || !has_paint_of_group(*paint.tile(place), group)) continue;
        slots_[place][group] = ++slot_count_;
        ivec2 holder = place;
        for (Grid<uint8_t>& level : groups_within_) {
            level[holder] |= 1U << group;
            holder /= 2;
        }
    }
}

bool PaintAtlas::make_room(gpu::Device& device) {
    const ivec2 size = slot_count_ > 0 ? slot_texels * shader::paint_page_side : ivec2(1);
    const auto needed_pages = static_cast<unsigned>((slot_count_ + page_slots - 1) / page_slots);
    const auto pages = static_cast<int>(std::bit_ceil(needed_pages));
    const gpu::ImageDescription wanted{.size = size, .format = gpu::Format::Rgba8, .layers = pages};
    if (weights_ && weights_.description() == wanted) return false;
    weights_ = device.create_image(wanted);
    return true;
}

void PaintAtlas::upload_tiles(gpu::Device& device, const PaintTiles& paint, std::span<const ivec2> places) const {
    int staged_tiles = 0;
    for (const ivec2 place : places) {
        if (++staged_tiles % most_staged_paint_tiles == 0) device.end_frame();
        for (int group = 0; group < paint_groups; ++group) {
            if (slots_[place][group] == 0) continue;
            const int slot = static_cast<int>(slots_[place][group]) - 1;
            const ivec2 in_page = ivec2(slot, slot / shader::paint_page_side) % shader::paint_page_side;
            const SlotTexels texels = paint_slot_texels(*paint.tile(place), group);
            device.upload(weights_, std::as_bytes(texels.values()),
                          {.area = {in_page * slot_texels, slot_texels}, .layer = slot / page_slots});
        }
    }
}

} // namespace keel
