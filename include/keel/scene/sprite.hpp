#pragma once

#include <keel/assets/texture.hpp>
#include <keel/math/shapes.hpp>
#include <keel/scene/attachment.hpp>
#include <keel/scene/decal.hpp>

#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace keel {

/// For a side of `Sprite::size` that follows from the picture.
inline constexpr float auto_size = std::numeric_limits<float>::lowest();

/// Along which of its axes a sprite repeats without end.
enum class Repeat : uint8_t { None, X, Y, Both };

/// An unlit picture in its node's XY plane, upright along +Y and seen from both sides. Change it in place through
/// `node.get<Sprite>()`. For pixel art, load the texture with `Filter::Nearest`.
///
/// Sprites are drawn after meshes, which hide those behind them. Among themselves they go by layer, then from far to
/// near along the view (in 2D, by rising Z), then from the oldest to the newest.
struct Sprite {
    Texture texture{}; ///< With none, the sprite is a rectangle of its tint, 1 by 1 unless sized.
    /// The part of the texture to show, in pixels from its top left. Unset, all of it. Nothing outside it bleeds in.
    std::optional<Rect> region{};
    /// In the node's units. One `auto_size` side keeps the picture's shape; two follow `pixels_per_unit`.
    vec2 size{auto_size};
    float pixels_per_unit = 100;
    vec2 pivot{0.5f}; ///< The point that lies on the node: (0, 0) is the bottom left corner, (1, 1) the top right.
    Color tint{};
    Blend blend = Blend::Alpha;
    int layer = 0;
    bool flip_x = false; ///< Mirrors it about the pivot.
    bool flip_y = false;
    bool billboard = false; ///< Faces each camera squarely, keeping only its node's position and scale.
    /// Repeats it to fill each view, at any zoom.
    Repeat repeat = Repeat::None;
    /// How fast it scrolls past as a camera moves along the world's X and Y: 1 with the world, 0 not at all.
    /// It lies on its node for a camera at X = Y = 0.
    vec2 parallax{1};
};

/// In its node's units, with any `auto_size` worked out.
inline vec2 sprite_size(const Sprite& sprite) {
    const vec2 size = sprite.size;
    if (size.x != auto_size && size.y != auto_size) return size;
    vec2 natural(1);
    if (sprite.texture) {
        natural =
            (sprite.region ? sprite.region->size() : vec2(sprite.texture.image()->size())) / sprite.pixels_per_unit;
    }
    if (size.x != auto_size) return {size.x, size.x * natural.y / natural.x};
    if (size.y != auto_size) return {size.y * natural.x / natural.y, size.y};
    return natural;
}

/// Equal cells, in pixels.
struct SheetGrid {
    ivec2 cell{0};
    ivec2 margin{0};  ///< Before the first cell.
    ivec2 spacing{0}; ///< Between cells.
};

/// Many pictures in one texture: the numbered cells of a grid, named rectangles, or both.
class Atlas {
public:
    /// Throws for no texture.
    explicit Atlas(Texture texture);
    /// Cells count from 0, row by row from the top left. Throws unless at least one fits.
    Atlas(Texture texture, const SheetGrid& grid);

    /// Names a rectangle, in pixels from the top left. Throws if it is empty or not inside the texture.
    Atlas& add(std::string_view name, const Rect& region);

    const Texture& texture() const { return texture_; }
    int cell_count() const { return cells_.x * cells_.y; }

    // These throw for a cell or a name that there is not.

    Rect region(int cell) const;
    Rect region(std::string_view name) const;
    /// `count` cells from `first`, for a FlipBook.
    std::vector<Rect> frames(int first, int count) const;
    std::vector<Rect> frames() const { return frames(0, cell_count()); }
    /// `base`, showing that part of the atlas.
    Sprite sprite(int cell, Sprite base = {}) const;
    Sprite sprite(std::string_view name, Sprite base = {}) const;

private:
    Texture texture_;
    SheetGrid grid_;
    ivec2 cells_{0};
    std::map<std::string, Rect, std::less<>> named_;
};

/// Attached to a node with a Sprite, steps its region through `frames` as ticks pass. Attach another to start over.
struct FlipBook : Behaviour {
    std::vector<Rect> frames{};
    float fps = 12;    ///< Frames a second. It may change at any time, and zero pauses.
    bool loop = true;  ///< If not, it stays on the last frame.
    double played = 0; ///< How many frames have passed.

    /// The index of the one that shows. Throws if there are none.
    size_t frame() const;
    /// Whether the last frame has had its time. Never, for one that loops.
    bool finished() const;

    void update(Node self, float dt);
    void draw(Node self, float blend) const;
};

} // namespace keel
