#include "sprites/workload.hpp"

#include <SDL.h>

#include <array>
#include <stdexcept>
#include <string>

namespace bench {
namespace {

using keel::vec2;

constexpr int sprite_side = SpriteWorkload::side;
constexpr float half_side = sprite_side / 2.0f;
/// Few enough that their vertices are still in the cache when SDL copies them. SDL merges the calls into one draw.
constexpr size_t sprites_per_call = 256;
constexpr std::array<size_t, 4> quad_corners{0, 1, 2, 3};
constexpr std::array<size_t, 6> triangle_corners{0, 1, 2, 0, 2, 3};

void check_sdl(bool succeeded) {
    if (!succeeded) throw std::runtime_error(std::string("SDL's OpenGL renderer: ") + SDL_GetError());
}

class SdlSprites final : public SpriteDrawing {
public:
    SdlSprites(const SpriteWorkload& workload, SdlMethod method) : workload_(workload), method_(method) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
        SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
        const keel::ivec2 size = SpriteWorkload::picture_size;
        window_.reset(SDL_CreateWindow("sprites", 0, 0, size.x, size.y, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN));
        check_sdl(window_ != nullptr);
        renderer_.reset(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_ACCELERATED));
        check_sdl(renderer_ != nullptr);
        create_textures();
        if (method == SdlMethod::IndexedGeometry) prepare_geometry(quad_corners);
        if (method == SdlMethod::PlainGeometry) prepare_geometry(triangle_corners);
    }

    void submit(const std::vector<SpritePose>& poses) override {
        SDL_RenderClear(renderer_.get());
        if (method_ == SdlMethod::IndexedGeometry) {
            submit_geometry<quad_corners>(poses);
        } else if (method_ == SdlMethod::PlainGeometry) {
            submit_geometry<triangle_corners>(poses);
        } else {
            submit_copies(poses);
        }
    }

    // SDL's OpenGL calls all happen here, off the clock, because a software driver works inside them.
    void finish() override {
        const SDL_Rect one_pixel{0, 0, 1, 1};
        keel::Pixel pixel;
        check_sdl(SDL_RenderReadPixels(renderer_.get(), &one_pixel, SDL_PIXELFORMAT_RGBA32, &pixel, sizeof pixel) == 0);
    }

    keel::Image picture() override {
        keel::Image image(SpriteWorkload::picture_size.x, SpriteWorkload::picture_size.y);
        check_sdl(SDL_RenderReadPixels(renderer_.get(), nullptr, SDL_PIXELFORMAT_RGBA32, image.pixels().data(),
                                       image.width() * int{sizeof(keel::Pixel)}) == 0);
        return image;
    }

private:
    SDL_Texture* create_texture(int width) {
        SDL_Texture* texture =
            SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, sprite_side);
        check_sdl(texture != nullptr);
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
        return texture;
    }

    void create_textures() {
        constexpr int pitch = sprite_side * sizeof(keel::Pixel);
        atlas_ = create_texture(sprite_side * static_cast<int>(workload_.images.size()));
        for (const keel::Image& image : workload_.images) {
            cells_.push_back({sprite_side * static_cast<int>(cells_.size()), 0, sprite_side, sprite_side});
            textures_.push_back(create_texture(sprite_side));
            SDL_UpdateTexture(textures_.back(), nullptr, image.pixels().data(), pitch);
            SDL_UpdateTexture(atlas_, &cells_.back(), image.pixels().data(), pitch);
        }
    }

    /// Texture coordinates and indices never change, so they are made once.
    void prepare_geometry(std::span<const size_t> corners) {
        const std::array<vec2, 4> uvs{vec2(0, 0), vec2(1, 0), vec2(1, 1), vec2(0, 1)};
        for (const uint8_t image : workload_.image_of_sprite) {
            for (const size_t corner : corners) uvs_.push_back((uvs[corner] + vec2(image, 0)) / vec2(cells_.size(), 1));
        }
        for (size_t sprite = 0; sprite < sprites_per_call; ++sprite) {
            for (const size_t corner : triangle_corners) {
                indices_.push_back(static_cast<int>(sprite * quad_corners.size() + corner));
            }
        }
    }

    void submit_copies(const std::vector<SpritePose>& poses) {
        const bool from_atlas = method_ == SdlMethod::AtlasCopies;
        for (size_t i = 0; i < poses.size(); ++i) {
            const auto& [center, clockwise] = poses[i];
            const uint8_t image = workload_.image_of_sprite[i];
            const SDL_FRect place{center.x - half_side, center.y - half_side, sprite_side, sprite_side};
            SDL_RenderCopyExF(renderer_.get(), from_atlas ? atlas_ : textures_[image],
                              from_atlas ? &cells_[image] : nullptr, &place, glm::degrees(clockwise), nullptr,
                              SDL_FLIP_NONE);
        }
    }

    template <auto Corners>
    void submit_geometry(const std::vector<SpritePose>& poses) {
        constexpr SDL_Color white{255, 255, 255, 255};
        constexpr bool indexed = Corners.size() == quad_corners.size();
        std::array<vec2, sprites_per_call * Corners.size()> points;
        for (size_t first = 0; first < poses.size(); first += sprites_per_call) {
            const size_t count = std::min(sprites_per_call, poses.size() - first);
            vec2* next = points.data();
            for (const auto& [center, clockwise] : std::span(poses).subspan(first, count)) {
                const vec2 right = vec2(std::cos(clockwise), std::sin(clockwise)) * half_side;
                const vec2 down(-right.y, right.x);
                const std::array quad{center - right - down, center + right - down, center + right + down,
                                      center - right + down};
                for (const size_t corner : Corners) *next++ = quad[corner];
            }
            SDL_RenderGeometryRaw(renderer_.get(), atlas_, &points[0].x, sizeof(vec2), &white, 0,
                                  &uvs_[first * Corners.size()].x, sizeof(vec2),
                                  static_cast<int>(count * Corners.size()), indexed ? indices_.data() : nullptr,
                                  indexed ? static_cast<int>(count * triangle_corners.size()) : 0, sizeof(int));
        }
    }

    const SpriteWorkload& workload_;
    SdlMethod method_;
    std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
    // It owns the textures.
    std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)> renderer_{nullptr, SDL_DestroyRenderer};
    std::vector<SDL_Texture*> textures_;
    SDL_Texture* atlas_ = nullptr;
    std::vector<SDL_Rect> cells_;
    std::vector<vec2> uvs_;
    std::vector<int> indices_;
};

} // namespace

std::unique_ptr<SpriteDrawing> make_sdl_sprites(const SpriteWorkload& workload, SdlMethod method) {
    return std::make_unique<SdlSprites>(workload, method);
}

} // namespace bench
