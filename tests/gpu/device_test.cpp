#include "gpu/device.hpp"

#include "gpu/vulkan/context.hpp"
#include "shared.h"
#include "support/errors.hpp"
#include "support/rendering.hpp"

#include <numeric>

namespace keel::gpu {
namespace {

using ::testing::ElementsAre;

template <class Texel>
std::vector<Texel> read_back(Device& device, const Image& image, int layer = 0) {
    std::vector<Texel> texels(static_cast<size_t>(image.size().x * image.size().y));
    device.read(image, std::as_writable_bytes(std::span(texels)), layer);
    return texels;
}

template <class Texel>
void expect_partial_update(Device& device, Format format) {
    const Image image = device.create_image({.size = {3, 3}, .format = format, .layers = 2});
    std::vector<Texel> source(12);
    std::iota(source.begin(), source.end(), Texel{1});
    const auto bytes = std::as_bytes(std::span(source));
    device.upload(image, bytes, {.layer = 0});
    device.upload(image, bytes, {.layer = 1});
    device.end_frame();
    device.upload(image, bytes, {.area = {{1, 1}, {2, 2}}, .layer = 1, .row_length = 10});
    EXPECT_EQ(read_back<Texel>(device, image, 0), (std::vector<Texel>{1, 2, 3, 4, 5, 6, 7, 8, 9}));
    EXPECT_EQ(read_back<Texel>(device, image, 1), (std::vector<Texel>{1, 2, 3, 4, 1, 2, 7, 11, 12}));
}

TEST(Device, UpdatesPartOfOneLayer) {
    Device device;
    expect_partial_update<uint8_t>(device, Format::R8);
    expect_partial_update<float>(device, Format::Float);
    expect_partial_update<uint32_t>(device, Format::Rgba8);
}

TEST(Device, RefusesWhatDoesNotFit) {
    Device device;
    const Image image = device.create_image({.size = {2, 2}, .format = Format::R8});
    const uint32_t word = 0;
    EXPECT_ERROR(device.upload(image, bytes_of(word), {.area = {{1, 1}, {2, 2}}}), "not inside the image");
    EXPECT_ERROR(device.upload(image, bytes_of(word), {.layer = 1}), "not inside the image");
    EXPECT_ERROR(device.upload(image, bytes_of(word).first(3)), "takes 4 bytes, not 3");
    EXPECT_ERROR(device.upload(device.create_buffer(bytes_of(word)), 1, bytes_of(word)), "do not fit");
    EXPECT_ERROR(device.create_image({.size = {device.info().max_image_side + 1, 1}}), "each side must be");
    EXPECT_ERROR(device.create_image({.layers = device.info().max_image_layers + 1}), "layers");
    EXPECT_ERROR(device.create_image({.size = ivec2(4096), .format = Format::Float4, .layers = 256}), "memory");
    EXPECT_ERROR(device.pipeline({.vertex_shader = "none.vert"}), "none.vert: there is no such shader");
}

TEST(Device, PacksManyBuffersIntoFewBlocksAndFreesThemAfterTheirFrame) {
    Device device;
    std::vector<Buffer> buffers(5000);
    for (Buffer& buffer : buffers) buffer = device.create_buffer(bytes_of(vec4(1)));
    const MemoryUse full = device.memory_use();
    EXPECT_LE(full.blocks, 2u);
    buffers.clear();
    EXPECT_EQ(device.memory_use().bytes, full.bytes);
    device.wait();
    EXPECT_LE(device.memory_use().bytes, full.bytes - 5000 * sizeof(vec4));
}

TEST(Device, TheStreamGrowsForOneFrameAndShrinksAgain) {
    Device device;
    constexpr size_t large = size_t{40} << 20;
    const Streamed<uint8_t> first = device.stream<uint8_t>(3);
    const Streamed<uint8_t> second = device.stream<uint8_t>(large);
    first.items.back() = 1;
    second.items.front() = second.items.back() = 2;
    EXPECT_EQ(first.items.back(), 1);
    EXPECT_EQ(device.stream<uint8_t>(1).slice.offset % 16, 0u);
    EXPECT_GE(device.memory_use().bytes, large);
    for (int frame = 0; frame < 4; ++frame) {
        device.end_frame();
        device.stream<uint8_t>(1);
    }
    EXPECT_LT(device.memory_use().bytes, large / 4);
}

TEST(Device, APassThatThrowsLeavesItUsable) {
    Device device;
    const Image image = device.create_image({.format = Format::R8, .target = true});
    const Targets targets{.color = image, .clear_color = vec4(1)};
    EXPECT_ERROR(device.draw(targets, [](Pass& pass) { pass.draw({.count = 3}); }), "no pipeline");
    EXPECT_ERROR(device.draw(targets, [&](Pass& pass) { pass.set_texture(0, image); }), "its own target");
    EXPECT_ERROR(device.draw(targets, [&](Pass&) { device.wait(); }), "still being recorded");
    EXPECT_THAT(read_back<uint8_t>(device, image), ElementsAre(255));
}

TEST(Device, ViewportsAndScissorsCountFromTheTopLeft) {
    Device device;
    const Image image = device.create_image({.size = {3, 3}, .format = Format::R8, .target = true});
    const Targets targets{.color = image, .clear_color = vec4(0)};
    const PipelineDescription description{.vertex_shader = "sky.vert",
                                          .fragment_shader = "sky.frag",
                                          .bindings = {Binding::Uniforms},
                                          .target = targets.format()};
    EXPECT_EQ(device.pipeline(description), device.pipeline(description));
    const shader::ViewUniforms white_sky{.sky = vec4(1), .horizon = vec4(1), .sky_ahead = vec4(1)};
    device.draw(targets, [&](Pass& pass) {
        pass.set_pipeline(device.pipeline(description));
        pass.set_uniforms(shader::view_binding, device.create_buffer(bytes_of(white_sky)).slice());
        pass.set_scissor({{-5, -5}, {7, 6}});
        pass.draw({.count = 3});
        pass.set_viewport({{2, 1}, {1, 2}});
        pass.draw({.count = 3});
    });
    EXPECT_THAT(read_back<uint8_t>(device, image), ElementsAre(255, 255, 0, 0, 0, 255, 0, 0, 255));
}

// These change the environment or abort, so each runs in a process of its own.
class DeviceDeathTest : public ::testing::Test {
protected:
    DeviceDeathTest() { GTEST_FLAG_SET(death_test_style, "threadsafe"); }

    [[noreturn]] static void start_without(const char* search_path) {
        test::set_environment(search_path, "no-such-file.json");
        std::fputs(test::error_from([] { Device(); }).c_str(), stderr);
        std::_Exit(1);
    }
};

TEST_F(DeviceDeathTest, SaysWhatToInstall) {
    EXPECT_DEATH(start_without("VK_DRIVER_FILES"), "apt install mesa-vulkan-drivers");
    EXPECT_DEATH(start_without("VK_LAYER_PATH"), "apt install vulkan-validationlayers");
}

TEST_F(DeviceDeathTest, AValidationMessageEndsTheProgram) {
    const auto misuse_vulkan = [] {
        const Context context(std::nullopt);
        const VkBufferCreateInfo no_size{.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO};
        create_owned<vkCreateBuffer, vkDestroyBuffer, VkBuffer>(context.device(), no_size, "create a buffer");
    };
    EXPECT_DEATH(misuse_vulkan(), "Vulkan validation: .*VkBufferCreateInfo");
}

} // namespace
} // namespace keel::gpu
