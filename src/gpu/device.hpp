#pragma once

#include <keel/core/function_ref.hpp>
#include <keel/gpu/surface_source.hpp>

#include "gpu/pass.hpp"

namespace keel::gpu {

struct DeviceOptions {
    std::optional<SurfaceSource> surface{};
    bool vsync = true;
};

struct DeviceInfo {
    std::string name;
    bool is_cpu = false;
    int max_image_side = 0;
    int max_image_layers = 0;
    int max_anisotropy = 1;
    size_t max_uniform_bytes = 0;
    uint32_t max_textures = 0; ///< In one pipeline.
};

struct MemoryUse {
    size_t bytes = 0;  ///< In buffers and images, with those waiting to be freed.
    size_t blocks = 0; ///< Allocations from the driver.
};

/// Milliseconds on the GPU's clock. It is empty until its frame is known to have finished, and stays so on a device
/// with no clock.
using Timestamp = std::shared_ptr<const std::optional<double>>;

/// One GPU and the frame being recorded for it. Work happens in the order of the calls, and every barrier follows
/// from how they use each resource. The exception: an upload made during a pass happens before the whole pass.
/// Use it from one thread at a time. A lost device and exhausted memory throw keel::Error.
class Device {
public:
    /// Throws, saying what to install, if no device will do.
    explicit Device(const DeviceOptions& options = {});
    ~Device();

    const DeviceInfo& info() const;
    MemoryUse memory_use() const;

    Buffer create_buffer(std::span<const std::byte> contents);
    /// Throws past the device's limits.
    Image create_image(const ImageDescription& description);
    /// Equal descriptions give the same pipeline. The search is too slow to repeat for every draw.
    Pipeline pipeline(const PipelineDescription& description);

    // Uploads copy their bytes at once.

    void upload(const Buffer& buffer, size_t offset, std::span<const std::byte> bytes);
    void upload(const Image& image, std::span<const std::byte> texels, const ImageRegion& region = {});
    /// Fills the coarser levels of every layer from the finest.
    void generate_mipmaps(const Image& image);
    /// From the finest level of one 8-bit colour image to that of another, converting the format. Not during a pass.
    void copy(const Image& source, const Image& target);

    /// Room for `count` instances, vertices, indices or uniforms of this frame.
    template <class T>
    Streamed<T> stream(size_t count) {
        const Streamed<std::byte> room = stream_bytes(count * sizeof(T));
        return {{reinterpret_cast<T*>(room.items.data()), count}, room.slice};
    }
    /// A copy of `bytes` for this frame.
    Slice stream_copy(std::span<const std::byte> bytes);

    /// Runs one pass. Passes do not nest.
    void draw(const Targets& targets, FunctionRef<void(Pass&)> record);

    /// When all the work so far is done, inside a pass or not. It keeps the work on either side from overlapping.
    Timestamp timestamp();

    /// Ends the frame, and shows an 8-bit sRGB `picture` if there is a window with any area. Two frames may be in
    /// flight, so starting the next one waits for the one before this.
    void end_frame(const Image& picture = {});
    /// Ends the frame and waits for everything.
    void wait();
    /// Ends the frame, waits, and copies one layer of the image's finest level into `texels`, top row first.
    void read(const Image& image, std::span<std::byte> texels, int layer = 0);

private:
    Streamed<std::byte> stream_bytes(size_t size);

    struct State;
    std::unique_ptr<State> state_;
};

} // namespace keel::gpu
