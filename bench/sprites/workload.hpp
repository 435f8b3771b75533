#pragma once

#include <keel/assets/image.hpp>

#include <memory>
#include <vector>

namespace bench {

struct SpritePose {
    keel::vec2 center; ///< In pixels from the top left.
    float clockwise;   ///< In radians.
};

/// Square sprites, one texel to a pixel, drawn in the order of their indices over black.
struct SpriteWorkload {
    static constexpr keel::ivec2 picture_size{1280, 720};
    static constexpr int side = 8;

    std::vector<keel::Image> images;
    std::vector<uint8_t> image_of_sprite; ///< At random, so that neighbours in the order seldom share one.
    std::vector<std::vector<SpritePose>> frames;
};

SpriteWorkload make_sprite_workload(size_t sprites, size_t images, unsigned seed);

/// One way of drawing the workload.
class SpriteDrawing {
public:
    virtual ~SpriteDrawing() = default;

    /// What is timed: all the CPU's work for a frame, short of the driver's.
    virtual void submit(const std::vector<SpritePose>& poses) = 0;
    /// Lets the driver draw what was submitted, and waits for it.
    virtual void finish() = 0;
    virtual keel::Image picture() = 0;
};

enum class SdlMethod {
    Copies,          ///< SDL_RenderCopyExF from each sprite's own texture.
    AtlasCopies,     ///< The same from one atlas, which lets SDL merge them into one draw.
    IndexedGeometry, ///< SDL_RenderGeometryRaw from the atlas, with four vertices a sprite.
    PlainGeometry,   ///< The same with six vertices and no indices.
};

std::unique_ptr<SpriteDrawing> make_keel_sprites(const SpriteWorkload& workload);
/// Throws if there is no display with OpenGL.
std::unique_ptr<SpriteDrawing> make_sdl_sprites(const SpriteWorkload& workload, SdlMethod method);

} // namespace bench
