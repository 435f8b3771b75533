#pragma once

#include "gpu/device.hpp"
#include "terrain/paint_tiles.hpp"
#include "terrain/patch_selection.hpp"

namespace keel {

/// The GPU's copy of a terrain's paint. The layers are in two groups of four, and each group of a tile takes a slot
/// only once it has paint.
class PaintAtlas {
public:
    /// Uploads the tiles that have changed. A large upload ends the device's frame, to bound the staging memory.
    void update(gpu::Device& device, const PaintTiles& paint);

    /// A bit for each group that has a slot in any tile.
    uint32_t groups() const { return groups_within_.empty() ? 0 : groups_within_.back()[{0, 0}]; }
    /// The same, of the tiles under a patch.
    uint32_t groups_under(const Patch& patch) const;
    /// Binds the slots and the weights, or stand-ins if nothing is painted.
    void bind(gpu::Pass& pass) const;

private:
    void assign_slots(const PaintTiles& paint, ivec2 place);
    /// Whether the weights had to move to a new, empty image.
    bool make_room(gpu::Device& device);
    void upload_tiles(gpu::Device& device, const PaintTiles& paint, std::span<const ivec2> places) const;

    /// For each tile and group, one more than its slot, or 0.
    Grid<glm::uvec2> slots_{ivec2(1)};
    /// The groups of each tile, then of each 2 x 2 of those, and so on up to one.
    std::vector<Grid<uint8_t>> groups_within_;
    int slot_count_ = 0;
    gpu::Image slot_image_;
    gpu::Image weights_;
    uint64_t revision_ = 0;
};

} // namespace keel
