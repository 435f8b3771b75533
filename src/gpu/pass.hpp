#pragma once

#include "gpu/pipeline.hpp"

#include <optional>

namespace keel::gpu {

struct PassRecording;

inline constexpr size_t max_push_bytes = 128;
inline constexpr uint32_t max_bindings = 32;

/// The images that a pass draws into, all of one size. Either of `color` and `depth` may be left out.
struct Targets {
    Image color{};
    Image depth{};
    Image resolve{};                   ///< Receives a multisampled `color`, averaged.
    std::optional<vec4> clear_color{}; ///< Linear. Without it, the pass draws over what is there.
    bool clear_depth = true;           ///< To 0, the farthest.
    bool keep_depth = false;           ///< Whether anything reads the depth after the pass.
    /// The only part that the pass clears and draws in. It must be inside the images, and not empty. Unset, all.
    std::optional<Rectangle> area{};
    /// Whether `color` is seen in its `raw_format`, so that the clear colour and shaders' output are stored as they
    /// are.
    bool raw = false;
    /// Whether `depth` stays as an earlier pass kept it, so that shaders may read it. No pipeline may then write it.
    bool read_only_depth = false;

    TargetFormat format() const;
};

enum class IndexType { Uint16, Uint32 };

/// Records draws. Clip space has +Y up, and front faces are counter-clockwise. Whatever is set stays set until the
/// pass ends, even across pipelines.
class Pass {
public:
    explicit Pass(PassRecording& recording) : recording_(recording) {}

    void set_pipeline(Pipeline pipeline);
    /// Also sets the scissor to it. At first it is the pass's whole area, from whose corner both are counted.
    void set_viewport(Rectangle area);
    /// Cut to the pass's area.
    void set_scissor(Rectangle area);
    /// Makes clockwise faces the front ones.
    void set_mirrored(bool mirrored);
    /// Overrides the pipeline's own choice, until the next `set_pipeline`.
    void set_cull(Cull cull);

    void set_uniforms(uint32_t binding, Slice slice);
    void set_texture(uint32_t binding, const Image& image, const Sampler& sampler = {});
    void set_vertices(uint32_t stream, Slice slice);
    void set_indices(Slice slice, IndexType type = IndexType::Uint32);

    /// Sets the push constants of both shaders. Call it after `set_pipeline`.
    template <class T>
    void push(const T& constants) {
        static_assert(sizeof(T) <= max_push_bytes && sizeof(T) % 4 == 0);
        push_bytes(bytes_of(constants));
    }

    struct Draw {
        uint32_t count = 0; ///< Of vertices, or of indices.
        uint32_t first = 0;
        uint32_t instances = 1;
        uint32_t first_instance = 0;
        int32_t base_vertex = 0; ///< Added to each index.
    };
    void draw(const Draw& call);
    void draw_indexed(const Draw& call);

private:
    void push_bytes(std::span<const std::byte> bytes);

    PassRecording& recording_;
};

} // namespace keel::gpu
