#include <keel/math/direction.hpp>
#include <keel/render/renderer.hpp>
#include <keel/scene/scene.hpp>
#include <keel/scene/sprite.hpp>

#include "sprites/workload.hpp"

namespace bench {
namespace {

/// One unit is one pixel, and the picture's top left corner is the origin.
keel::View sprite_view() {
    const keel::vec2 size = SpriteWorkload::picture_size;
    const keel::vec3 center(size.x / 2, -size.y / 2, 0);
    return keel::View::looking_at(center + keel::vec3(0, 0, 10), center, size,
                                  {.projection = keel::Projection::Orthographic, .height = size.y});
}

class KeelSprites final : public SpriteDrawing {
public:
    explicit KeelSprites(const SpriteWorkload& workload) {
        scene_.environment().background = keel::Color{0, 0, 0};
        std::vector<keel::Texture> textures;
        textures.reserve(workload.images.size());
        for (const keel::Image& image : workload.images) {
            textures.emplace_back(image, keel::Sampling{.filter = keel::Filter::Nearest});
        }
        for (const uint8_t image : workload.image_of_sprite) {
            nodes_.push_back(scene_.add(keel::Sprite{.texture = textures[image], .pixels_per_unit = 1}));
        }
    }

    void submit(const std::vector<SpritePose>& poses) override {
        scene_.begin_tick();
        for (size_t i = 0; i < poses.size(); ++i) {
            const auto& [center, clockwise] = poses[i];
            nodes_[i].set_local_pose({center.x, -center.y, 0}, keel::heading_to_rotation(keel::radians(-clockwise)));
        }
        keel::build_frame_list(scene_, view_, frame_);
        renderer_.draw(frame_);
    }

    void finish() override { renderer_.wait(); }
    keel::Image picture() override { return renderer_.screenshot(); }

private:
    keel::Scene scene_;
    std::vector<keel::Node> nodes_;
    keel::View view_ = sprite_view();
    keel::FrameList frame_;
    keel::Renderer renderer_{{.antialiasing = false}}; // SDL's renderer has none, and the pictures must match.
};

} // namespace

std::unique_ptr<SpriteDrawing> make_keel_sprites(const SpriteWorkload& workload) {
    return std::make_unique<KeelSprites>(workload);
}

} // namespace bench
