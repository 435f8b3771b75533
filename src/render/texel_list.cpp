#include "render/texel_list.hpp"

#include "mesh_shared.h"

#include <algorithm>

namespace keel {

gpu::Image upload_texel_list(gpu::Device& device, std::vector<vec4> texels) {
    const size_t width = std::clamp<size_t>(texels.size(), 1, shader::texel_row_length);
    const size_t height = std::max<size_t>((texels.size() + width - 1) / width, 1);
    gpu::Image image = device.create_image({.size = ivec2(width, height), .format = gpu::Format::Float4});
    texels.resize(width * height, vec4(0));
    device.upload(image, std::as_bytes(std::span(texels)));
    return image;
}

} // namespace keel
