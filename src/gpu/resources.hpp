#pragma once

#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <glm/vector_relational.hpp>

#include <compare>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

namespace keel::gpu {

using glm::ivec2;
using glm::vec2;
using glm::vec4;

struct BufferResource;
struct ImageResource;

/// Of a texel or of a vertex attribute. Those of 8 and 16 bits read as 0..1, but for `Half4` and the `Uint` ones.
enum class Format {
    None,
    R8,
    Rg8,
    Rgba8,
    Rgba8Srgb,
    Bgra8,
    Bgra8Srgb,
    R16,
    Half4,
    Float,
    Float2,
    Float3,
    Float4,
    Uint,
    Uint2,
    Uint4,
    Depth,
};

size_t bytes_per_texel(Format format);

struct Rectangle {
    ivec2 corner{0}; ///< The top left one.
    ivec2 size{0};

    /// Whether it has some area, all within an image of `bounds`.
    bool is_inside(ivec2 bounds) const {
        return glm::all(glm::greaterThanEqual(corner, ivec2(0))) && glm::all(glm::greaterThan(size, ivec2(0))) &&
               glm::all(glm::lessThanEqual(size, bounds - corner));
    }
};

/// A run of bytes in a buffer. It borrows the buffer, so use it within the frame.
struct Slice {
    BufferResource* buffer = nullptr;
    size_t offset = 0;
    size_t size = 0;

    Slice from(size_t start) const { return {buffer, offset + start, size - start}; }
};

/// Room for this frame only, which the CPU fills before the frame is submitted. Write `items`; reading them is slow.
template <class T>
struct Streamed {
    std::span<T> items;
    Slice slice;
};

/// Vertices, indices or uniforms in the GPU's own memory. Copies share it. Drop it at any time: it is freed once the
/// frames that use it have finished. It must not outlive its device.
class Buffer {
public:
    Buffer() = default;
    explicit Buffer(std::shared_ptr<BufferResource> resource) : resource_(std::move(resource)) {}

    explicit operator bool() const { return resource_ != nullptr; }
    /// All of it.
    Slice slice() const;

private:
    std::shared_ptr<BufferResource> resource_;
};

struct ImageDescription {
    ivec2 size{1};
    Format format = Format::Rgba8Srgb;
    int layers = 0; ///< 0 for a `sampler2D`; 1 or more for a `sampler2DArray`.
    bool mipmaps = false;
    int max_levels = 0;  ///< With mipmaps, the most levels, the finest included; 0 for all.
    bool target = false; ///< Whether a pass can draw into it.
    int samples = 1;     ///< 1 or 4.
    /// For a target in an sRGB format, the same format without the encoding, if a pass is to draw into it `raw`.
    Format raw_format = Format::None;

    bool operator==(const ImageDescription&) const = default;
};

/// Texels on the GPU, undefined until written. Shared and freed as a `Buffer` is.
class Image {
public:
    Image() = default;
    explicit Image(std::shared_ptr<ImageResource> resource) : resource_(std::move(resource)) {}

    explicit operator bool() const { return resource_ != nullptr; }
    const ImageDescription& description() const;
    ivec2 size() const { return description().size; }
    const std::shared_ptr<ImageResource>& resource() const { return resource_; }

private:
    std::shared_ptr<ImageResource> resource_;
};

/// A part of one level of an image.
struct ImageRegion {
    Rectangle area{}; ///< With a size of zero, the whole level.
    int layer = 0;
    int level = 0;
    int row_length = 0; ///< Texels from one row of the source to the next; 0 if the rows are packed.
};

enum class Address { Repeat, Clamp, Mirror };

/// How an image is read. A format that the device cannot filter is read unfiltered.
struct Sampler {
    bool smooth = true;
    bool mipmaps = true;
    Address address_u = Address::Repeat;
    Address address_v = Address::Repeat;
    int anisotropy = 1; ///< Lowered to what the device has.
    /// For a `sampler2DShadow`: each texel reads as 1 if the given depth is as near as it or nearer, else as 0.
    bool compare = false;

    auto operator<=>(const Sampler&) const = default;
};

/// The bytes of one value.
template <class T>
std::span<const std::byte> bytes_of(const T& value) {
    return std::as_bytes(std::span(&value, 1));
}

} // namespace keel::gpu
