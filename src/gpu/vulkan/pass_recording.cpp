#include "gpu/vulkan/pass_recording.hpp"

#include "core/fail.hpp"
#include "gpu/vulkan/barriers.hpp"

namespace keel::gpu {
namespace {

VkRenderingAttachmentInfo attachment_of(const Image& image, Use use, bool clear) {
    return {.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
            .imageView = image ? image.resource()->view.get() : VK_NULL_HANDLE,
            .imageLayout = scope_of(use).layout,
            .loadOp = clear ? VK_ATTACHMENT_LOAD_OP_CLEAR : VK_ATTACHMENT_LOAD_OP_LOAD,
            .storeOp = VK_ATTACHMENT_STORE_OP_STORE};
}

VkRenderingAttachmentInfo color_attachment(const Targets& targets) {
    VkRenderingAttachmentInfo info = attachment_of(targets.color, Use::ColorTarget, targets.clear_color.has_value());
    if (targets.raw) info.imageView = targets.color.resource()->raw_view.get();
    const vec4 clear = targets.clear_color.value_or(vec4(0));
    info.clearValue.color = {{clear.r, clear.g, clear.b, clear.a}};
    if (targets.resolve) {
        info.resolveMode = VK_RESOLVE_MODE_AVERAGE_BIT;
        info.resolveImageView = targets.resolve.resource()->view.get();
        info.resolveImageLayout = info.imageLayout;
    }
    return info;
}

Use depth_use(const Targets& targets) {
    return targets.read_only_depth ? Use::DepthSource : Use::DepthTarget;
}

VkRenderingAttachmentInfo depth_attachment(const Targets& targets) {
    VkRenderingAttachmentInfo info =
        attachment_of(targets.depth, depth_use(targets), targets.clear_depth && !targets.read_only_depth);
    info.clearValue.depthStencil = {.depth = 0};
    if (!targets.keep_depth) info.storeOp = VK_ATTACHMENT_STORE_OP_DONT_CARE;
    if (targets.read_only_depth) info.storeOp = VK_ATTACHMENT_STORE_OP_NONE;
    return info;
}

} // namespace

TargetFormat Targets::format() const {
    const ImageDescription picture = color ? color.description() : ImageDescription{.format = Format::None};
    return {.color = raw ? picture.raw_format : picture.format,
            .depth = depth ? depth.description().format : Format::None,
            .samples = (color ? color : depth).description().samples};
}

void PassRecording::begin() {
    if (!targets.color && !targets.depth) fail("Device::draw: a pass needs a colour or a depth target");
    for (const Image& image : {targets.color, targets.depth, targets.resolve}) {
        if (!image) continue;
        if (!image.description().target || image.size() != size()) {
            fail("Device::draw: the images of a pass must be targets of one size");
        }
        frame.keep(image.resource());
    }
    if (targets.raw && (targets.format().color == Format::None || targets.resolve)) {
        fail("Device::draw: a raw pass needs a colour target with a raw format, and cannot resolve it");
    }
    const Rectangle part = area();
    if (!part.is_inside(size())) fail("Device::draw: the area of a pass must be inside its images, and not empty");
    setup = frame.setup();
    commands = frame.append_commands();

    const VkRenderingAttachmentInfo color = color_attachment(targets);
    const VkRenderingAttachmentInfo depth = depth_attachment(targets);
    const VkRenderingInfo info{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                               .renderArea = {{part.corner.x, part.corner.y}, to_extent(part.size)},
                               .layerCount = 1,
                               .colorAttachmentCount = targets.color ? 1u : 0u,
                               .pColorAttachments = &color,
                               .pDepthAttachment = targets.depth ? &depth : nullptr};
    vkCmdBeginRendering(commands, &info);
}

void PassRecording::end() {
    vkCmdEndRendering(commands);

    Barriers barriers;
    for (BufferResource* buffer : buffers_read) barriers.use(*buffer, Use::DrawInput);
    for (ImageResource* image : images_read) barriers.use(*image, Use::Sampled);
    if (targets.color) barriers.use(*targets.color.resource(), Use::ColorTarget);
    if (targets.resolve) barriers.use(*targets.resolve.resource(), Use::ColorTarget);
    if (targets.depth) barriers.use(*targets.depth.resource(), depth_use(targets));
    barriers.record(setup);
    frame.close_setup();
}

VkBuffer PassRecording::read(Slice slice) {
    if (slice.buffer->last_pass != number) {
        frame.keep(slice.buffer->shared_from_this());
        buffers_read.push_back(slice.buffer);
        slice.buffer->last_pass = number;
    }
    return slice.buffer->handle.get();
}

VkImageView PassRecording::read(const Image& image) {
    const std::shared_ptr<ImageResource>& resource = image.resource();
    if (resource->last_pass != number) {
        for (const Image* target : {&targets.color, &targets.depth, &targets.resolve}) {
            if (resource == target->resource()) fail("Pass::set_texture: a pass cannot read its own target");
        }
        frame.keep(resource);
        images_read.push_back(resource.get());
        resource->last_pass = number;
    }
    return resource->view.get();
}

const PipelineLayout& PassRecording::layout() const {
    if (pipeline == nullptr) fail("Pass: no pipeline is set");
    return *pipeline->layout;
}

void PassRecording::flush_descriptors() {
    const std::vector<Binding>& bindings = layout().bindings;
    if (!descriptors_changed || bindings.empty()) return;

    std::array<VkWriteDescriptorSet, max_bindings> updates;
    uint32_t count = 0;
    for (uint32_t slot = 0; slot < bindings.size(); ++slot) {
        if (bindings[slot] == Binding::Unused) continue;
        const bool is_texture = bindings[slot] == Binding::Texture;
        if (is_texture ? textures[slot].imageView == VK_NULL_HANDLE : uniforms[slot].buffer == VK_NULL_HANDLE) {
            fail("Pass: nothing is set at binding {}", slot);
        }
        updates[count++] = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                            .dstBinding = slot,
                            .descriptorCount = 1,
                            .descriptorType = descriptor_type(bindings[slot]),
                            .pImageInfo = is_texture ? &textures[slot] : nullptr,
                            .pBufferInfo = is_texture ? nullptr : &uniforms[slot]};
    }
    context.push_descriptors(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, layout().handle.get(), 0, count,
                             updates.data());
    descriptors_changed = false;
}

// Lavapipe places all of a pass's triangles on one thread, and only then fills them on the others. A timestamp makes
// it start on those that it has, so that the two overlap.
void PassRecording::record_draw(Pass::Draw call, FunctionRef<void(const Pass::Draw&)> record) {
    constexpr uint64_t most_vertices_held = 75'000;
    flush_descriptors();
    if (!context.info.is_cpu || call.count == 0) return record(call);
    for (uint32_t left = call.instances; left > 0; left -= call.instances) {
        if (vertices_held >= most_vertices_held) {
            frame.timestamps().write_unread(setup, commands);
            vertices_held = 0;
        }
        const uint64_t enough = (most_vertices_held - vertices_held - 1) / call.count + 1;
        call.instances = static_cast<uint32_t>(std::min<uint64_t>(left, enough));
        record(call);
        call.first_instance += call.instances;
        vertices_held += uint64_t{call.count} * call.instances;
    }
}

} // namespace keel::gpu
