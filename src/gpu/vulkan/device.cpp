#include "gpu/device.hpp"

#include "core/fail.hpp"
#include "gpu/vulkan/pass_recording.hpp"
#include "gpu/vulkan/swapchain.hpp"
#include "gpu/vulkan/transfers.hpp"

namespace keel::gpu {

struct Device::State {
    explicit State(const DeviceOptions& options) : context(options.surface) {
        if (options.surface) swapchain.emplace(context, allocator, options.vsync);
    }
    ~State() {
        if (vkDeviceWaitIdle(context.device()) == VK_SUCCESS) return;
        for (const Frame& unfinished : frames) unfinished.wait();
    }

    /// A frame that fails to be submitted or finished leaves images, commands and semaphores in unknown states. To go
    /// on with those could hang, so every later step throws the same error.
    void take_frame_step(FunctionRef<void()> step) {
        if (failure) throw Error(*failure);
        try {
            step();
        } catch (const Error& error) {
            failure = error.what();
            throw;
        }
    }

    /// The frame being recorded. Waiting for its last turn is put off until now, so that the CPU works meanwhile.
    Frame& frame() {
        take_frame_step([&] { frames[current].finish(); });
        return frames[current];
    }

    void check_no_pass(std::string_view call) const {
        if (pass_commands != VK_NULL_HANDLE) fail("Device::{}: a pass is still being recorded", call);
    }

    Context context;
    MemoryAllocator allocator{context};
    PipelineCache pipelines{context};
    SamplerCache samplers{context};
    std::array<Frame, 2> frames{Frame(context, allocator), Frame(context, allocator)};
    std::optional<Swapchain> swapchain;
    std::optional<std::string> failure;
    size_t current = 0;
    uint64_t passes = 0;
    VkCommandBuffer pass_commands = VK_NULL_HANDLE; ///< Of the pass being recorded.
};

Device::Device(const DeviceOptions& options) : state_(std::make_unique<State>(options)) {}

Device::~Device() = default;

const DeviceInfo& Device::info() const {
    return state_->context.info;
}

MemoryUse Device::memory_use() const {
    return state_->allocator.use();
}

Buffer Device::create_buffer(std::span<const std::byte> contents) {
    Buffer buffer(
        std::make_shared<BufferResource>(state_->context, state_->allocator, contents.size(), MemoryKind::Buffer));
    upload(buffer, 0, contents);
    return buffer;
}

Image Device::create_image(const ImageDescription& description) {
    return Image(std::make_shared<ImageResource>(state_->context, state_->allocator, description));
}

Pipeline Device::pipeline(const PipelineDescription& description) {
    return state_->pipelines.get(description);
}

void Device::upload(const Buffer& buffer, size_t offset, std::span<const std::byte> bytes) {
    BufferResource& resource = *buffer.slice().buffer;
    state_->frame().keep(resource.shared_from_this());
    upload_bytes(state_->frame(), resource, offset, bytes);
}

void Device::upload(const Image& image, std::span<const std::byte> texels, const ImageRegion& region) {
    state_->frame().keep(image.resource());
    upload_texels(state_->frame(), *image.resource(), texels, region);
}

void Device::generate_mipmaps(const Image& image) {
    ImageResource& resource = *image.resource();
    constexpr VkFormatFeatureFlags blits = VK_FORMAT_FEATURE_BLIT_SRC_BIT | VK_FORMAT_FEATURE_BLIT_DST_BIT;
    if (!state_->context.supports(to_vulkan(resource.description.format), blits)) {
        check(VK_ERROR_FORMAT_NOT_SUPPORTED, "make an image's mipmaps");
    }
    state_->frame().keep(image.resource());
    for (uint32_t level = 1; level < resource.levels.size(); ++level) {
        blit_level(state_->frame(), resource, level - 1, resource, level);
    }
}

void Device::copy(const Image& source, const Image& target) {
    state_->check_no_pass("copy");
    state_->frame().keep(source.resource());
    state_->frame().keep(target.resource());
    blit_level(state_->frame(), *source.resource(), 0, *target.resource(), 0);
}

Streamed<std::byte> Device::stream_bytes(size_t size) {
    return state_->frame().stream().allocate(size);
}

Slice Device::stream_copy(std::span<const std::byte> bytes) {
    const Streamed<std::byte> room = stream_bytes(bytes.size());
    std::ranges::copy(bytes, room.items.begin());
    return room.slice;
}

void Device::draw(const Targets& targets, FunctionRef<void(Pass&)> record) {
    state_->check_no_pass("draw");
    PassRecording recording{state_->context, state_->samplers, state_->frame(), targets, ++state_->passes};
    recording.begin();
    state_->pass_commands = recording.commands;
    const auto end = [&] {
        state_->pass_commands = VK_NULL_HANDLE;
        recording.end();
    };

    Pass pass(recording);
    pass.set_viewport({.size = recording.area().size});
    pass.set_mirrored(false);
    try {
        record(pass);
    } catch (...) {
        end();
        throw;
    }
    end();
}

Timestamp Device::timestamp() {
    Frame& frame = state_->frame();
    VkCommandBuffer setup = frame.setup();
    return frame.timestamps().write(setup, state_->pass_commands != VK_NULL_HANDLE ? state_->pass_commands : setup);
}

void Device::end_frame(const Image& picture) {
    state_->check_no_pass("end_frame");
    Frame& frame = state_->frame();
    state_->pipelines.retire_unused(frame);
    state_->take_frame_step([&] {
        if (picture && state_->swapchain) {
            frame.keep(picture.resource());
            state_->swapchain->submit_and_show(frame, *picture.resource());
        } else {
            frame.submit();
        }
    });
    state_->current = (state_->current + 1) % state_->frames.size();
}

void Device::wait() {
    end_frame();
    for (Frame& frame : state_->frames) state_->take_frame_step([&] { frame.finish(); });
}

void Device::read(const Image& image, std::span<std::byte> texels, int layer) {
    state_->check_no_pass("read");
    const size_t size = bytes_per_texel(image.description().format) * image.size().x * image.size().y;
    if (texels.size() != size) fail("Device::read: the image takes {} bytes, not {}", size, texels.size());

    const auto buffer =
        std::make_shared<BufferResource>(state_->context, state_->allocator, size, MemoryKind::Readback);
    state_->frame().keep(buffer);
    state_->frame().keep(image.resource());
    download_texels(state_->frame(), *image.resource(), layer, *buffer);
    wait();
    std::copy_n(buffer->allocation.mapped(), size, texels.begin());
}

} // namespace keel::gpu
