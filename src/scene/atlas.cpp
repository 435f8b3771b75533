#include "core/fail.hpp"
#include "scene/sprite_checks.hpp"

namespace keel {
namespace {

bool is_image_distance(ivec2 pixels, int least) {
    return std::min(pixels.x, pixels.y) >= least && std::max(pixels.x, pixels.y) <= max_image_side;
}

Sprite showing(Sprite sprite, const Texture& texture, const Rect& region) {
    sprite.texture = texture;
    sprite.region = region;
    return sprite;
}

} // namespace

Atlas::Atlas(Texture texture) : texture_(std::move(texture)) {
    if (!texture_) fail("Atlas: there is no texture");
}

Atlas::Atlas(Texture texture, const SheetGrid& grid) : Atlas(std::move(texture)) {
    if (!is_image_distance(grid.cell, 1) || !is_image_distance(grid.margin, 0) || !is_image_distance(grid.spacing, 0)) {
        fail("Atlas: a cell's sides must be within 1..{0}, and the margin and spacing within 0..{0}", max_image_side);
    }
    const ivec2 size = texture_.image()->size();
    grid_ = grid;
    cells_ = (size - grid.margin + grid.spacing) / (grid.cell + grid.spacing);
    if (cells_.x < 1 || cells_.y < 1) {
        fail("Atlas: no cell of {}x{} fits in the {}x{} texture", grid.cell.x, grid.cell.y, size.x, size.y);
    }
}

Atlas& Atlas::add(std::string_view name, const Rect& region) {
    check_region(region, texture_, "Atlas::add");
    named_.insert_or_assign(std::string(name), region);
    return *this;
}

Rect Atlas::region(int cell) const {
    if (cell < 0 || cell >= cell_count()) fail("Atlas: there is no cell {}; there are {}", cell, cell_count());
    const ivec2 place(cell % cells_.x, cell / cells_.x);
    return Rect::at(grid_.margin + place * (grid_.cell + grid_.spacing), grid_.cell);
}

Rect Atlas::region(std::string_view name) const {
    const auto found = named_.find(name);
    if (found == named_.end()) fail("Atlas: no region is named \"{}\"", name);
    return found->second;
}

std::vector<Rect> Atlas::frames(int first, int count) const {
    if (first < 0 || count < 1 || count > cell_count() - first) {
        fail("Atlas::frames: there are not {} cells from cell {}; there are {} in all", count, first, cell_count());
    }
    std::vector<Rect> regions;
    regions.reserve(count);
    for (int cell = first; cell < first + count; ++cell) regions.push_back(region(cell));
    return regions;
}

Sprite Atlas::sprite(int cell, Sprite base) const {
    return showing(std::move(base), texture_, region(cell));
}

Sprite Atlas::sprite(std::string_view name, Sprite base) const {
    return showing(std::move(base), texture_, region(name));
}

} // namespace keel
