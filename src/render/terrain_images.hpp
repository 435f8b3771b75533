#pragma once

#include "gpu/device.hpp"
#include "terrain/heightfield.hpp"

namespace keel {

/// The GPU's copy of one heightfield: its tiles, 16 x 16 to a layer, and the slope of each cell, with mipmaps.
class TerrainImages {
public:
    /// `slope_unit` is the rise over one cell around which slopes are kept most finely.
    TerrainImages(gpu::Device& device, const HeightTiles& tiles, float slope_unit);

    const gpu::Image& heights() const { return heights_; }
    const gpu::Image& slopes() const { return slopes_; }
    int pages_across() const { return pages_.x; }
    float slope_unit() const { return slope_unit_; }

    /// Uploads the tiles that have changed. A large upload ends the device's frame, to bound the staging memory.
    void update(gpu::Device& device, const HeightTiles& tiles);

private:
    GridRect changed_part(const HeightTiles& tiles, ivec2 page) const;
    void upload_heights(gpu::Device& device, const HeightTiles& tiles, ivec2 page, GridRect part) const;
    void upload_slopes(gpu::Device& device, const HeightTiles& tiles, GridRect part) const;

    ivec2 pages_;
    gpu::Image heights_;
    gpu::Image slopes_;
    float slope_unit_;
    uint64_t revision_ = 0;
};

} // namespace keel
